#include "kinds/trainjob.h"
#include "workload/names.h"

static bool any_has_constraints(const struct list *policies)
{
    list_each (const struct policy, policy, policies)
        if (tree_get(policy->rules, "constraints"))
            return true;
    return false;
}

/* A constraint on placement or metadata may have a condition on the rest. But a job whose runtime
 * has gone must still get through a queue. */
static json_t *runtime_for_constraints(const struct update *update)
{
    json_t *spec = tree_draft(tree_get(update->job.object, "spec"));
    tree_put(spec, KEYS("suspend"), tree_get(update->old, "spec", "suspend"));
    bool same = tree_equal(spec, tree_get(update->old, "spec"));
    for (const char *const *map = KEYS("labels", "annotations"); *map; map++)
        same &= tree_equal(tree_get(update->job.object, "metadata", *map),
                           tree_get(update->old, "metadata", *map));
    return !same && any_has_constraints(&update->plan->policies)
               ? fetch_runtime(&update->job, update->cluster, &(struct faults){ 0 })
               : NULL;
}

static void prepare_update(struct update *update)
{
    guard_webhook_entry(update);
    if (!update->final) {
        keep_resources_per_node(update);
        update->job.object = tree_draft(update->job.object);
        tree_put(update->job.object, KEYS("spec", "trainer"),
                 tree_get(update->draft, "spec", "trainer"));
    }
    bool only_placement = only_placement_differs(update->job.object, update->old);
    update->job.runtime = only_placement
                              ? runtime_for_constraints(update)
                              : fetch_runtime(&update->job, update->cluster, update->faults);
    update->placement_only = only_placement && !update->job.runtime;
    if (update->placement_only)
        update->job.runtime = empty_runtime(update->plan);
}

static void read_job(struct job *job)
{
    read_runtime(job);
    read_flux(job);
}

static void store(json_t *draft, const struct composition *composition, struct faults *faults)
{
    put_resources_per_node(draft, &composition->merge, faults);
    put_webhook_entry(draft, composition, faults);
}

static const char *const *ranked(const struct job *job, const char *role)
{
    static const char *const mpi_roles[] = { "launcher", NODE_ROLE, NULL };
    const json_t *launcher_is_ranked = tree_get(job->noted, "launcherIsRanked");
    if (!launcher_is_ranked || !text_among(role, mpi_roles))
        return NULL;
    return tree_true(launcher_is_ranked) ? mpi_roles : mpi_roles + 1;
}

static bool under_policy(const struct container_place *container, const char *name)
{
    const json_t *policy = tree_get(container->job->runtime, "spec", "mlPolicy", name);
    array_each (target, tree_get(policy, "envInjection", "targets"))
        if (text_equal(tree_text(target, "jobName"), container->role->name) &&
            tree_has_text(tree_get(target, "containerNames"), container->name))
            return true;
    return policy && text_equal(trainer_step(container->role), "trainer") &&
           text_equal(container->name, TRAINER);
}

#define UNDER(policy) .needs = KEYS("trainer"), .reaches = under_policy, .detail = (policy)

const struct kind train_job = {
    KIND("trainer.kubeflow.org", "v1alpha1", "TrainJob", "trainjobs"),
    .runtimes = trainer_runtimes,
    .roles = REPLICATED_JOBS("spec", "template", "spec"),
    .suspend_at = KEYS("spec", "suspend"),
    .deadline_at = KEYS("spec", "activeDeadlineSeconds"),
    .pods = { JOBSET_PODS, .mark = LABEL_JOBSET_NAME },
    .children = CHILDREN(&job_set),
    .controllers = KEYS("system:serviceaccount:kubeflow-system:kubeflow-trainer-controller-manager",
                        "system:serviceaccount:kubeflow:kubeflow-trainer-controller-manager"),
    .main_container = TRAINER,
    .reserved_labels = labels_of_a_job,
    .variables = VARIABLES(
        { KEYS("PET_NNODES", "PET_NPROC_PER_NODE", "PET_NODE_RANK", "PET_MASTER_ADDR",
               "PET_MASTER_PORT"),
          UNDER("torch") },
        { KEYS("JAX_NUM_PROCESSES", "JAX_PROCESS_ID", "JAX_COORDINATOR_ADDRESS"), UNDER("jax") },
        { KEYS("DMLC_TRACKER_URI", "DMLC_TRACKER_PORT", "DMLC_TASK_ID", "DMLC_NUM_WORKER"),
          UNDER("xgboost") }),
    .hooks = { .fetch_runtime = fetch_runtime,
               .read = read_job,
               .native_overrides = native_overrides,
               .native_values = trainer_overrides,
               .screen = screen_for_trainer,
               .why_uncounted = why_uncounted,
               .pod_values = pod_values,
               .check = check_for_trainer,
               .doubt_resource = doubt_resource,
               .store = store,
               .prepare_update = prepare_update,
               .unstore = take_resources_per_node,
               .runtime_from_plan = runtime_from_plan,
               .looks_like_child = has_trainer_step,
               .complete_child = complete_job,
               .complete_pod = complete_template,
               .ranked = ranked,
               .add_env = add_trainer_env,
               .make_pod = make_trainjob_pod },
};
