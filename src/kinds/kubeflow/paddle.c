#include "kinds/kubeflow.h"

#include <inttypes.h>

enum { PADDLE_PORT = 36543 };

static struct rank rank_from_env(const struct rank_clues *clues)
{
    if (!text_equal(clues->replica->role, "worker"))
        return UNRANKED;
    /* Set only beside Masters, which PADDLE_NNODES counts too. */
    bool has_masters = clue_text(clues, "PADDLE_TRAINER_NUM") != NULL;
    return rank_of(clues->replica->index,
                   has_masters ? RANK_UNSET : clue_number(clues, "PADDLE_NNODES"));
}

static void add_env(const struct pod_place *place, json_t *pod)
{
    const struct env_target *env = &(struct env_target){ pod, "containers", NULL };
    const struct job *job = place->job;
    bool has_master = job_role(job, "Master") != NULL;
    const char *leader = has_master ? "Master" : "Worker";
    bool in_lead_role = text_equal_ignoring_case(place->role->name, leader);
    bool leads = in_lead_role && place->index == 0;
    set_text(env, "PADDLE_JOB_ID", job->name);
    set_number(env, "PADDLE_NNODES", job->replicas);
    if (leads)
        set_field(env, "POD_IP_DUMMY", "status.podIP");
    set_text(env, "PADDLE_MASTER",
             text_format("%s:%" PRId64, leads ? "$(POD_IP_DUMMY)" : replica_host(job, leader, 0),
                         port_of(job, leader, PADDLE_PORT)));
    if (has_master)
        set_text(env, in_lead_role ? "PADDLE_SERVER_NUM" : "PADDLE_TRAINER_NUM", "1");
}

const struct kind paddle_job = {
    KIND("kubeflow.org", "v1", "PaddleJob", "paddlejobs"),
    REPLICA_SPECS("paddleReplicaSpecs"),
    .pods = { REPLICA_LABELS },
    .role_names = KEYS("master", "worker"),
    .ranked = KEYS("worker"),
    .main_container = "paddle",
    .variables =
        VARIABLES({ .names = KEYS("PADDLE_JOB_ID", "PADDLE_NNODES", "PADDLE_MASTER") },
                  { KEYS("PADDLE_SERVER_NUM"), .reaches = beside_master, .detail = "Master" },
                  { KEYS("PADDLE_TRAINER_NUM"), .reaches = beside_master, .detail = "Worker" }),
    .hooks = { .read = read_elastic_policy, .rank_from_pod = rank_from_env, .add_env = add_env },
};
