#include "kinds/kubeflow.h"
#include "workload/owners.h"

#include <inttypes.h>

enum { PYTORCH_PORT = 23456 };

static void read_job(struct job *job)
{
    const json_t *policy = tree_get(job->object, "spec", "elasticPolicy");
    int64_t least = tree_count(tree_get(policy, "minReplicas"), -1);
    int64_t most = tree_count(tree_get(policy, "maxReplicas"), -1);
    read_elastic_policy(job);
    list_each (struct role, role, &job->roles)
        if (least >= 0 && most >= 0 && least != most)
            role->elastic = "torchrun assigns ranks at rendezvous";
}

static struct rank rank_from_env(const struct rank_clues *clues)
{
    const char *job = tree_text(controller_of(clues->pod), "name");
    /* The controller sets these only beside a Master. Without one they are the author's. */
    const char *master = job ? text_format("%s-master-0", job) : NULL;
    bool has_master =
        text_equal(clue_text(clues, "PET_MASTER_ADDR"), master) ||
        (text_equal(clue_text(clues, "MASTER_ADDR"), master) && clue_text(clues, "PET_NODE_RANK"));
    int64_t rank = has_master ? clue_number(clues, "PET_NODE_RANK") : clues->replica->index;
    const char *nodes = clue_text(clues, "PET_NNODES");
    const char *colon = nodes ? strchr(nodes, ':') : NULL;
    if (!colon)
        return rank_of(rank, text_to_count(nodes));
    int64_t most = text_to_count(colon + 1);
    if (rank >= 0 && text_to_count(text_copy(nodes, (size_t)(colon - nodes))) != most)
        return (struct rank){ rank, RANK_UNSET, false };
    /* Equal bounds need not be the number of Pods: they leave out a Master, and any spares. */
    return rank_of(rank, RANK_UNSET);
}

static void add_elastic_env(const struct job *job, const json_t *elastic,
                            const struct env_target *env)
{
    int64_t port = tree_count(tree_get(elastic, "rdzvPort"), port_of(job, "Worker", PYTORCH_PORT));
    const char *host = text_of(tree_get(elastic, "rdzvHost"), replica_host(job, "Worker", 0));
    int64_t most =
        tree_count(tree_get(elastic, "maxReplicas"),
                   tree_count(tree_get(elastic, "minReplicas"), replicas_of(job, "Worker")));
    int64_t least = tree_count(tree_get(elastic, "minReplicas"), most);
    set_text(env, "PET_RDZV_ENDPOINT", text_format("%s:%" PRId64, host, port));
    set_text(env, "PET_RDZV_BACKEND", text_of(tree_get(elastic, "rdzvBackend"), "c10d"));
    set_text(env, "PET_NNODES", text_format("%" PRId64 ":%" PRId64, least, most));
    set_text(env, "PET_MAX_RESTARTS", text_of(tree_get(elastic, "maxRestarts"), NULL));
    set_text(env, "PET_NPROC_PER_NODE", text_of(tree_get(elastic, "nProcPerNode"), NULL));
    set_text(env, "PET_RDZV_ID", tree_text(elastic, "rdzvId"));
    struct buffer settings = { 0 };
    array_each (setting, tree_get(elastic, "rdzvConf"))
        buffer_format(&settings, "%s%s=%s", setting_index ? "," : "",
                      text_of(tree_get(setting, "key"), ""),
                      text_of(tree_get(setting, "value"), ""));
    set_text(env, "PET_RDZV_CONF", settings.bytes);
    set_text(env, "PET_STANDALONE", tree_is_true(elastic, "standalone") ? "" : NULL);
}

static void add_env(const struct pod_place *place, json_t *pod)
{
    const struct env_target *env = &(struct env_target){ pod, "containers", NULL };
    const struct job *job = place->job;
    const char *processes = text_of(tree_get(job->object, "spec", "nprocPerNode"), "auto");
    if (job_role(job, "Master")) {
        int64_t per_node = text_to_count(processes) < 0 ? 1 : text_to_count(processes);
        set_number(env, "MASTER_PORT", port_of(job, "Master", PYTORCH_PORT));
        set_number(env, "PET_MASTER_PORT", port_of(job, "Master", PYTORCH_PORT));
        set_text(env, "MASTER_ADDR", replica_host(job, "Master", 0));
        set_text(env, "PET_MASTER_ADDR", replica_host(job, "Master", 0));
        set_number(env, "WORLD_SIZE", job->replicas * per_node);
        set_number(env, "RANK", rank_after_master(place));
        set_number(env, "PET_NODE_RANK", rank_after_master(place));
    }
    set_text(env, "PET_NPROC_PER_NODE", processes);
    const json_t *elastic = tree_get(job->object, "spec", "elasticPolicy");
    if (elastic)
        add_elastic_env(job, elastic, env);
    else
        set_number(env, "PET_NNODES", job->replicas);
}

const struct kind pytorch_job = {
    KIND("kubeflow.org", "v1", "PyTorchJob", "pytorchjobs"),
    REPLICA_SPECS("pytorchReplicaSpecs"),
    .pods = { REPLICA_LABELS },
    .role_names = KEYS("master", "worker"),
    .ranked = KEYS("master", "worker"),
    .main_container = "pytorch",
    .own_init_containers = KEYS("init-pytorch"),
    .variables =
        VARIABLES({ .names = KEYS("PET_NPROC_PER_NODE", "PET_NNODES") },
                  { KEYS("RANK", "WORLD_SIZE", "MASTER_ADDR", "MASTER_PORT", "PET_NODE_RANK",
                         "PET_MASTER_ADDR", "PET_MASTER_PORT"),
                    .reaches = beside_master },
                  { KEYS("PET_RDZV_ENDPOINT", "PET_RDZV_BACKEND"), .needs = KEYS("elasticPolicy") },
                  { KEYS("PET_RDZV_ID"), .needs = KEYS("elasticPolicy", "rdzvId") },
                  { KEYS("PET_RDZV_CONF"), .needs = KEYS("elasticPolicy", "rdzvConf") },
                  { KEYS("PET_MAX_RESTARTS"), .needs = KEYS("elasticPolicy", "maxRestarts") },
                  { KEYS("PET_STANDALONE"), .needs = KEYS("elasticPolicy", "standalone") }),
    .hooks = { .read = read_job, .rank_from_pod = rank_from_env, .add_env = add_env },
};
