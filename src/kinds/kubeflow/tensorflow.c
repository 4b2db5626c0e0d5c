#include "kinds/kubeflow.h"

#include <inttypes.h>

#define MAIN "tensorflow"

enum { TF_PORT = 2222 };

static const char *const ranked[] = { "chief", "master", "worker", NULL };

static bool beside_other_pods(const struct container_place *container, const char *name)
{
    return container->job->replicas > 1 && text_equal(container->name, name);
}

static struct rank rank_from_env(const struct rank_clues *clues)
{
    int64_t index = clues->replica->index;
    if (!text_among(clues->replica->role, ranked))
        return UNRANKED;
    const char *text = clue_text(clues, "TF_CONFIG");
    if (!text)
        return rank_of(index == 0 ? 0 : RANK_UNSET, 1);
    const char *cause = NULL;
    const json_t *config = tree_parse((struct span){ text, strlen(text) }, &cause);
    /* With dynamic workers there is no "environment", and the cluster lists only this Pod. */
    const json_t *cluster = tree_get(config, "environment") ? tree_get(config, "cluster") : NULL;
    bool leads = !text_equal(clues->replica->role, "worker");
    if (!cluster || index < 0)
        return rank_of(leads ? index : RANK_UNSET, RANK_UNSET);
    int64_t leaders = (int64_t)(json_array_size(tree_get(cluster, "chief")) +
                                json_array_size(tree_get(cluster, "master")));
    int64_t workers = (int64_t)json_array_size(tree_get(cluster, "worker"));
    return rank_of((leads ? 0 : leaders) + index, leaders + workers);
}

static json_t *tensorflow_cluster(const struct job *job)
{
    json_t *cluster = json_object();
    const char *const *sorted_roles = KEYS("chief", "evaluator", "master", "ps", "worker");
    for (const char *const *role = sorted_roles; *role; role++) {
        int64_t port = port_of(job, *role, TF_PORT);
        for (int64_t i = 0, count = replicas_of(job, *role); i < count; i++)
            json_array_append_new(
                tree_edit_array(cluster, KEYS(*role)),
                json_string(text_format("%s.%s.svc:%" PRId64, replica_host(job, *role, i),
                                        job->namespace, port)));
    }
    return cluster;
}

/* With dynamic workers, a worker is told of no other worker. */
static json_t *sparse_cluster(const json_t *cluster, const char *role, int64_t index)
{
    json_t *sparse = json_pack("{s:{}, s:O?}", "worker", "ps", tree_get(cluster, "ps"));
    json_t *own = json_array_get(tree_get(cluster, role), (size_t)index);
    if (text_equal(role, "worker"))
        tree_put(sparse, KEYS("worker", text_format("%" PRId64, index)), own);
    else if (text_equal(role, "ps"))
        tree_put(sparse, KEYS("ps"), json_pack("[O]", own));
    return sparse;
}

static void add_env(const struct pod_place *place, json_t *pod)
{
    const struct env_target *env = &(struct env_target){ pod, "containers", MAIN };
    if (place->job->replicas == 1)
        return;
    const char *role = text_lower(place->role->name);
    bool dynamic = tree_is_true(place->job->object, "spec", "enableDynamicWorker");
    json_t *cluster = tensorflow_cluster(place->job);
    json_t *config =
        json_pack("{s:O, s:{s:s, s:I}, s:s*}", "cluster",
                  dynamic ? sparse_cluster(cluster, role, place->index) : cluster, "task", "type",
                  role, "index", (json_int_t)place->index, "environment", dynamic ? NULL : "cloud");
    set_text(env, "TF_CONFIG", tree_dump(config));
}

const struct kind tensorflow_job = {
    KIND("kubeflow.org", "v1", "TFJob", "tfjobs"),
    REPLICA_SPECS("tfReplicaSpecs"),
    .pods = { REPLICA_LABELS },
    .role_names = KEYS("chief", "master", "worker", "ps", "evaluator"),
    .ranked = ranked,
    .main_container = MAIN,
    .variables = VARIABLES({ KEYS("TF_CONFIG"), .reaches = beside_other_pods, .detail = MAIN }),
    .hooks = { .rank_from_pod = rank_from_env, .add_env = add_env },
};
