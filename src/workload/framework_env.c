#include "workload/framework_env.h"

#include "json/tree.h"

bool is_framework_variable(const char *name)
{
    static const char *const names[] = {
        "RANK",
        "WORLD_SIZE",
        "MASTER_ADDR",
        "MASTER_PORT",
        "WORKER_ADDRS",
        "WORKER_PORT",
        "TF_CONFIG",
        "COORDINATOR_ADDRESS",
        "COORDINATOR_PORT",
        "NUM_PROCESSES",
        "PROCESS_ID",
        "JAX_NUM_PROCESSES",
        "JAX_PROCESS_ID",
        "JAX_COORDINATOR_ADDRESS",
        NULL,
    };
    return text_among(name, names) || text_starts_with(name, "PET_") ||
           text_starts_with(name, "DMLC_") || text_starts_with(name, "PADDLE_");
}

enum condition { ALWAYS, WITH_MASTER, SEVERAL_PODS };

static const struct reservation {
    enum framework framework;
    enum condition condition;
    const char *const *names;
    const char *role;           /* only in this role */
    const char *const *needs;   /* only if the job's spec has this */
    const char *runtime_policy; /* only under this mlPolicy */
} reservations[] = {
    /* clang-format off */
    { FRAMEWORK_PYTORCH, ALWAYS, .names = KEYS("PET_NPROC_PER_NODE", "PET_NNODES") },
    { FRAMEWORK_PYTORCH, WITH_MASTER,
      .names = KEYS("RANK", "WORLD_SIZE", "MASTER_ADDR", "MASTER_PORT", "PET_NODE_RANK",
                    "PET_MASTER_ADDR", "PET_MASTER_PORT") },
    { FRAMEWORK_PYTORCH, ALWAYS, KEYS("PET_RDZV_ENDPOINT", "PET_RDZV_BACKEND"),
      .needs = KEYS("elasticPolicy") },
    { FRAMEWORK_PYTORCH, ALWAYS, KEYS("PET_RDZV_ID"), .needs = KEYS("elasticPolicy", "rdzvId") },
    { FRAMEWORK_PYTORCH, ALWAYS, KEYS("PET_RDZV_CONF"), .needs = KEYS("elasticPolicy", "rdzvConf") },
    { FRAMEWORK_PYTORCH, ALWAYS, KEYS("PET_MAX_RESTARTS"),
      .needs = KEYS("elasticPolicy", "maxRestarts") },
    { FRAMEWORK_PYTORCH, ALWAYS, KEYS("PET_STANDALONE"),
      .needs = KEYS("elasticPolicy", "standalone") },
    { FRAMEWORK_XGBOOST, ALWAYS, .names = KEYS("RANK", "WORLD_SIZE", "MASTER_ADDR", "MASTER_PORT") },
    { FRAMEWORK_XGBOOST, SEVERAL_PODS, .names = KEYS("WORKER_ADDRS", "WORKER_PORT") },
    { FRAMEWORK_TENSORFLOW, SEVERAL_PODS, .names = KEYS("TF_CONFIG") },
    { FRAMEWORK_JAX, ALWAYS,
      .names = KEYS("COORDINATOR_ADDRESS", "COORDINATOR_PORT", "NUM_PROCESSES", "PROCESS_ID") },
    { FRAMEWORK_PADDLE, ALWAYS, .names = KEYS("PADDLE_JOB_ID", "PADDLE_NNODES", "PADDLE_MASTER") },
    { FRAMEWORK_PADDLE, WITH_MASTER, KEYS("PADDLE_SERVER_NUM"), .role = "master" },
    { FRAMEWORK_PADDLE, WITH_MASTER, KEYS("PADDLE_TRAINER_NUM"), .role = "worker" },
    { FRAMEWORK_TRAINER, ALWAYS,
      KEYS("PET_NNODES", "PET_NPROC_PER_NODE", "PET_NODE_RANK", "PET_MASTER_ADDR", "PET_MASTER_PORT"),
      .needs = KEYS("trainer"), .runtime_policy = "torch" },
    { FRAMEWORK_TRAINER, ALWAYS,
      KEYS("JAX_NUM_PROCESSES", "JAX_PROCESS_ID", "JAX_COORDINATOR_ADDRESS"),
      .needs = KEYS("trainer"), .runtime_policy = "jax" },
    { FRAMEWORK_TRAINER, ALWAYS,
      KEYS("DMLC_TRACKER_URI", "DMLC_TRACKER_PORT", "DMLC_TASK_ID", "DMLC_NUM_WORKER"),
      .needs = KEYS("trainer"), .runtime_policy = "xgboost" },
    /* clang-format on */
};

static bool holds(enum condition condition, const struct job *job)
{
    if (condition != SEVERAL_PODS)
        return condition == ALWAYS || job_role(job, "master");
    return job->replicas > 1;
}

static bool trainer_reaches(const json_t *ml_policy, const struct role *role, const char *container)
{
    array_each (target, tree_get(ml_policy, "envInjection", "targets"))
        if (text_equal(tree_text(target, "jobName"), role->name) &&
            tree_has_text(tree_get(target, "containerNames"), container))
            return true;
    return ml_policy && text_equal(role->trainer_step, "trainer") && text_equal(container, "node");
}

static bool reaches(const struct reservation *row, const struct job *job, const struct role *role,
                    const char *container, bool init)
{
    if (row->runtime_policy)
        return trainer_reaches(tree_get(job->runtime, "spec", "mlPolicy", row->runtime_policy),
                               role, container);
    if (row->framework == FRAMEWORK_TENSORFLOW)
        return text_equal(container, job->kind->main_container);
    return !init && (!row->role || text_equal_ignoring_case(role->name, row->role));
}

bool controller_sets(const struct job *job, const struct role *role, const char *container,
                     bool init, const char *variable)
{
    for (size_t i = 0; i < COUNT_OF(reservations); i++) {
        const struct reservation *row = &reservations[i];
        if (row->framework == job->kind->framework && text_among(variable, row->names) &&
            (!row->needs || tree_at(tree_get(job->object, "spec"), row->needs)) &&
            holds(row->condition, job) && reaches(row, job, role, container, init))
            return true;
    }
    return false;
}
