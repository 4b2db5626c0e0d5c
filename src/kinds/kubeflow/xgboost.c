#include "kinds/kubeflow.h"

enum { XGBOOST_PORT = 9999 };

static bool beside_other_pods(const struct container_place *container, const char *detail)
{
    (void)detail;
    return !container->init && container->job->replicas > 1;
}

static struct rank rank_from_env(const struct rank_clues *clues)
{
    return rank_of(clue_number(clues, "RANK"), clue_number(clues, "WORLD_SIZE"));
}

static void add_env(const struct pod_place *place, json_t *pod)
{
    const struct env_target *env = &(struct env_target){ pod, "containers", NULL };
    const struct job *job = place->job;
    set_number(env, "MASTER_PORT", port_of(job, "Master", XGBOOST_PORT));
    set_text(env, "MASTER_ADDR", replica_host(job, "Master", 0));
    set_number(env, "WORLD_SIZE", job->replicas);
    set_number(env, "RANK", rank_after_master(place));
    if (job->replicas < 2)
        return;
    struct buffer workers = { 0 };
    for (int64_t i = 0, count = replicas_of(job, "Worker"); i < count; i++)
        buffer_format(&workers, "%s%s", i ? "," : "", replica_host(job, "Worker", i));
    set_number(env, "WORKER_PORT", port_of(job, "Worker", XGBOOST_PORT));
    set_text(env, "WORKER_ADDRS", buffer_text(&workers));
}

const struct kind xgboost_job = {
    KIND("kubeflow.org", "v1", "XGBoostJob", "xgboostjobs"),
    REPLICA_SPECS("xgbReplicaSpecs"),
    .pods = { REPLICA_LABELS },
    .role_names = KEYS("master", "worker"),
    .ranked = KEYS("master", "worker"),
    .main_container = "xgboost",
    .variables = VARIABLES({ .names = KEYS("RANK", "WORLD_SIZE", "MASTER_ADDR", "MASTER_PORT") },
                           { KEYS("WORKER_ADDRS", "WORKER_PORT"), .reaches = beside_other_pods }),
    .hooks = { .rank_from_pod = rank_from_env, .add_env = add_env },
};
