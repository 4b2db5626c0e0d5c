#include "kinds/kubeflow.h"

enum { JAX_PORT = 6666 };

static struct rank rank_from_env(const struct rank_clues *clues)
{
    return rank_of(clues->replica->index, clue_number(clues, "NUM_PROCESSES"));
}

static void add_env(const struct pod_place *place, json_t *pod)
{
    const struct env_target *env = &(struct env_target){ pod, "containers", NULL };
    set_number(env, "COORDINATOR_PORT", port_of(place->job, "Worker", JAX_PORT));
    set_text(env, "COORDINATOR_ADDRESS", replica_host(place->job, "Worker", 0));
    set_number(env, "NUM_PROCESSES", place->job->replicas);
    set_number(env, "PROCESS_ID", place->index);
}

const struct kind jax_job = {
    KIND("kubeflow.org", "v1", "JAXJob", "jaxjobs"),
    REPLICA_SPECS("jaxReplicaSpecs"),
    .pods = { REPLICA_LABELS },
    .role_names = KEYS("worker"),
    .ranked = KEYS("worker"),
    .main_container = "jax",
    .variables = VARIABLES({ .names = KEYS("COORDINATOR_ADDRESS", "COORDINATOR_PORT",
                                           "NUM_PROCESSES", "PROCESS_ID") }),
    .hooks = { .rank_from_pod = rank_from_env, .add_env = add_env },
};
