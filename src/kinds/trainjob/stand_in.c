/* What Trainer would make of a TrainJob. */
#include "kinds/trainjob.h"
#include "workload/main_container.h"

#define TRAINER_PORT "29500"
#define INDEX_FIELD "metadata.annotations['" COMPLETION_INDEX "']"

static int64_t gpus_or_one(const struct pod_place *place)
{
    const json_t *container = controllers_container(place->job->kind, place->role->template);
    int64_t gpus =
        text_to_count(text_of(tree_get(container, "resources", "limits", "nvidia.com/gpu"), NULL));
    return gpus < 1 ? 1 : gpus;
}

void add_trainer_env(const struct pod_place *place, json_t *pod)
{
    const struct env_target *env = &(struct env_target){ pod, "containers", TRAINER };
    const struct job *job = place->job;
    const json_t *trainer = tree_get(job->object, "spec", "trainer");
    const json_t *policy = tree_get(job->runtime, "spec", "mlPolicy");
    if (!trainer || !text_equal(trainer_step(place->role), "trainer"))
        return;
    const char *leader = text_format("%s-node-0-0.%s", job->name, job->name);
    if (tree_get(policy, "torch")) {
        set_number(env, "PET_NNODES", place->role->indexes);
        set_text(env, "PET_NPROC_PER_NODE",
                 text_of(tree_get(trainer, "numProcPerNode"),
                         text_of(tree_get(policy, "torch", "numProcPerNode"), "auto")));
        set_field(env, "PET_NODE_RANK", INDEX_FIELD);
        set_text(env, "PET_MASTER_ADDR", leader);
        set_text(env, "PET_MASTER_PORT", TRAINER_PORT);
    } else if (tree_get(policy, "jax")) {
        set_number(env, "JAX_NUM_PROCESSES", place->role->indexes);
        set_field(env, "JAX_PROCESS_ID", INDEX_FIELD);
        set_text(env, "JAX_COORDINATOR_ADDRESS", text_format("%s:" TRAINER_PORT, leader));
    } else if (tree_get(policy, "xgboost")) {
        set_text(env, "DMLC_TRACKER_URI", leader);
        set_text(env, "DMLC_TRACKER_PORT", TRAINER_PORT);
        set_field(env, "DMLC_TASK_ID", INDEX_FIELD);
        set_number(env, "DMLC_NUM_WORKER", place->role->indexes * gpus_or_one(place));
    }
}

void make_trainjob_pod(const struct pod_place *place, json_t *pod, json_t *owners)
{
    json_t *jobset = stand_in_child(&job_set, place->job->name, place->job->object, owners);
    list_each (const struct role, role, &place->job->roles)
        json_array_append_new(tree_edit_array(jobset, KEYS("spec", "replicatedJobs")),
                              json_pack("{s:s, s:I, s:{s:{s:s, s:I, s:O}}}", "name", role->name,
                                        "replicas", (json_int_t)role->groups, "template", "spec",
                                        "completionMode", role->indexed ? "Indexed" : "NonIndexed",
                                        "parallelism", (json_int_t)role->indexes, "template",
                                        role->template));
    make_jobset_pod(place, pod, jobset, owners);
}
