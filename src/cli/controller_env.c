/* The variables that each framework's controller sets, in its order. Those that the Pod step
 * neither reads nor copies, such as MPI's, are left out. */
#include "cli/controllers.h"
#include "workload/names.h"
#include "workload/template.h"
#include "json/tree.h"

#include <inttypes.h>

#define COMPLETION_INDEX_IN(map) "metadata." map "['" ANNOTATION_COMPLETION_INDEX "']"
#define TRAINER_PORT "29500"

enum {
    PYTORCH_PORT = 23456,
    XGBOOST_PORT = 9999,
    TF_PORT = 2222,
    JAX_PORT = 6666,
    PADDLE_PORT = 36543
};

static void add_text(json_t *env, const char *name, const char *text)
{
    if (text)
        json_array_append_new(env, json_pack("{s:s, s:s}", "name", name, "value", text));
}

static void add_number(json_t *env, const char *name, int64_t number)
{
    add_text(env, name, text_format("%" PRId64, number));
}

static void add_field(json_t *env, const char *name, const char *path)
{
    json_array_append_new(env, json_pack("{s:s, s:{s:{s:s, s:s}}}", "name", name, "valueFrom",
                                         "fieldRef", "apiVersion", "v1", "fieldPath", path));
}

/* A string or an integer, as text. */
static const char *text_of(const json_t *value, const char *fallback)
{
    if (json_is_integer(value))
        return tree_dump(value);
    return json_is_string(value) ? json_string_value(value) : fallback;
}

static int64_t replicas_of(const struct job *job, const char *role_name)
{
    const struct role *role = job_role(job, role_name);
    return role ? role->indexes : 0;
}

static bool is_master(const struct pod_place *place)
{
    return text_equal_ignoring_case(place->role->name, "Master");
}

static int64_t rank_after_master(const struct pod_place *place)
{
    return place->index + (is_master(place) ? 0 : replicas_of(place->job, "Master"));
}

/* A role may declare its own, named like "pytorchjob-port". */
static int64_t port_of(const struct job *job, const char *role_name, int64_t fallback)
{
    const struct role *role = job_role(job, role_name);
    const json_t *container = role ? main_container(job->kind, role->template) : NULL;
    const char *name = text_format("%s-port", text_lower(job->kind->name));
    const json_t *port = tree_find(tree_get(container, "ports"), "name", name);
    return tree_count(tree_get(port, "containerPort"), fallback);
}

static void add_elastic_env(const struct job *job, const json_t *elastic, json_t *env)
{
    int64_t port = tree_count(tree_get(elastic, "rdzvPort"), port_of(job, "Worker", PYTORCH_PORT));
    const char *host = text_of(tree_get(elastic, "rdzvHost"), replica_host(job, "Worker", 0));
    int64_t most =
        tree_count(tree_get(elastic, "maxReplicas"),
                   tree_count(tree_get(elastic, "minReplicas"), replicas_of(job, "Worker")));
    int64_t least = tree_count(tree_get(elastic, "minReplicas"), most);
    add_text(env, "PET_RDZV_ENDPOINT", text_format("%s:%" PRId64, host, port));
    add_text(env, "PET_RDZV_BACKEND", text_of(tree_get(elastic, "rdzvBackend"), "c10d"));
    add_text(env, "PET_NNODES", text_format("%" PRId64 ":%" PRId64, least, most));
    add_text(env, "PET_MAX_RESTARTS", text_of(tree_get(elastic, "maxRestarts"), NULL));
    add_text(env, "PET_NPROC_PER_NODE", text_of(tree_get(elastic, "nProcPerNode"), NULL));
    add_text(env, "PET_RDZV_ID", tree_text(elastic, "rdzvId"));
    struct buffer settings = { 0 };
    array_each (setting, tree_get(elastic, "rdzvConf"))
        buffer_format(&settings, "%s%s=%s", setting_index ? "," : "",
                      text_of(tree_get(setting, "key"), ""),
                      text_of(tree_get(setting, "value"), ""));
    add_text(env, "PET_RDZV_CONF", settings.bytes);
    add_text(env, "PET_STANDALONE", tree_is_true(elastic, "standalone") ? "" : NULL);
}

static void pytorch_env(const struct pod_place *place, json_t *env)
{
    const struct job *job = place->job;
    const char *processes = text_of(tree_get(job->object, "spec", "nprocPerNode"), "auto");
    if (job_role(job, "Master")) {
        int64_t per_node = text_to_count(processes) < 0 ? 1 : text_to_count(processes);
        add_number(env, "MASTER_PORT", port_of(job, "Master", PYTORCH_PORT));
        add_number(env, "PET_MASTER_PORT", port_of(job, "Master", PYTORCH_PORT));
        add_text(env, "MASTER_ADDR", replica_host(job, "Master", 0));
        add_text(env, "PET_MASTER_ADDR", replica_host(job, "Master", 0));
        add_number(env, "WORLD_SIZE", job->replicas * per_node);
        add_number(env, "RANK", rank_after_master(place));
        add_number(env, "PET_NODE_RANK", rank_after_master(place));
    }
    add_text(env, "PET_NPROC_PER_NODE", processes);
    const json_t *elastic = tree_get(job->object, "spec", "elasticPolicy");
    if (elastic)
        add_elastic_env(job, elastic, env);
    else
        add_number(env, "PET_NNODES", job->replicas);
}

static void xgboost_env(const struct pod_place *place, json_t *env)
{
    const struct job *job = place->job;
    add_number(env, "MASTER_PORT", port_of(job, "Master", XGBOOST_PORT));
    add_text(env, "MASTER_ADDR", replica_host(job, "Master", 0));
    add_number(env, "WORLD_SIZE", job->replicas);
    add_number(env, "RANK", rank_after_master(place));
    if (job->replicas < 2)
        return;
    struct buffer workers = { 0 };
    for (int64_t i = 0, count = replicas_of(job, "Worker"); i < count; i++)
        buffer_format(&workers, "%s%s", i ? "," : "", replica_host(job, "Worker", i));
    add_number(env, "WORKER_PORT", port_of(job, "Worker", XGBOOST_PORT));
    add_text(env, "WORKER_ADDRS", buffer_text(&workers));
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

static void tensorflow_env(const struct pod_place *place, json_t *env)
{
    if (place->job->replicas == 1)
        return;
    const char *role = text_lower(place->role->name);
    bool dynamic = tree_is_true(place->job->object, "spec", "enableDynamicWorker");
    json_t *cluster = tensorflow_cluster(place->job);
    json_t *config =
        json_pack("{s:O, s:{s:s, s:I}, s:s*}", "cluster",
                  dynamic ? sparse_cluster(cluster, role, place->index) : cluster, "task", "type",
                  role, "index", (json_int_t)place->index, "environment", dynamic ? NULL : "cloud");
    add_text(env, "TF_CONFIG", tree_dump(config));
}

static void jax_env(const struct pod_place *place, json_t *env)
{
    add_number(env, "COORDINATOR_PORT", port_of(place->job, "Worker", JAX_PORT));
    add_text(env, "COORDINATOR_ADDRESS", replica_host(place->job, "Worker", 0));
    add_number(env, "NUM_PROCESSES", place->job->replicas);
    add_number(env, "PROCESS_ID", place->index);
}

static void paddle_env(const struct pod_place *place, json_t *env)
{
    const struct job *job = place->job;
    bool has_master = job_role(job, "Master") != NULL;
    const char *leader = has_master ? "Master" : "Worker";
    bool leads = place->index == 0 && text_equal_ignoring_case(place->role->name, leader);
    add_text(env, "PADDLE_JOB_ID", job->name);
    add_number(env, "PADDLE_NNODES", job->replicas);
    if (leads)
        add_field(env, "POD_IP_DUMMY", "status.podIP");
    add_text(env, "PADDLE_MASTER",
             text_format("%s:%" PRId64, leads ? "$(POD_IP_DUMMY)" : replica_host(job, leader, 0),
                         port_of(job, leader, PADDLE_PORT)));
    if (has_master)
        add_text(env, is_master(place) ? "PADDLE_SERVER_NUM" : "PADDLE_TRAINER_NUM", "1");
}

static int64_t gpus_or_one(const struct pod_place *place)
{
    const json_t *container = main_container(place->job->kind, place->role->template);
    int64_t gpus =
        text_to_count(text_of(tree_get(container, "resources", "limits", "nvidia.com/gpu"), NULL));
    return gpus < 1 ? 1 : gpus;
}

static void trainer_env(const struct pod_place *place, json_t *env)
{
    const struct job *job = place->job;
    const json_t *trainer = tree_get(job->object, "spec", "trainer");
    const json_t *policy = tree_get(job->runtime, "spec", "mlPolicy");
    if (!trainer || !text_equal(place->role->trainer_step, "trainer"))
        return;
    const char *leader = text_format("%s-node-0-0.%s", job->name, job->name);
    if (tree_get(policy, "torch")) {
        add_number(env, "PET_NNODES", place->role->indexes);
        add_text(env, "PET_NPROC_PER_NODE",
                 text_of(tree_get(trainer, "numProcPerNode"),
                         text_of(tree_get(policy, "torch", "numProcPerNode"), "auto")));
        add_field(env, "PET_NODE_RANK", COMPLETION_INDEX_IN("annotations"));
        add_text(env, "PET_MASTER_ADDR", leader);
        add_text(env, "PET_MASTER_PORT", TRAINER_PORT);
    } else if (tree_get(policy, "jax")) {
        add_number(env, "JAX_NUM_PROCESSES", place->role->indexes);
        add_field(env, "JAX_PROCESS_ID", COMPLETION_INDEX_IN("annotations"));
        add_text(env, "JAX_COORDINATOR_ADDRESS", text_format("%s:" TRAINER_PORT, leader));
    } else if (tree_get(policy, "xgboost")) {
        add_text(env, "DMLC_TRACKER_URI", leader);
        add_text(env, "DMLC_TRACKER_PORT", TRAINER_PORT);
        add_field(env, "DMLC_TASK_ID", COMPLETION_INDEX_IN("annotations"));
        add_number(env, "DMLC_NUM_WORKER", place->role->indexes * gpus_or_one(place));
    }
}

static const struct controller {
    void (*add_env)(const struct pod_place *place, json_t *env);
    enum framework framework;
    bool main_container_only;
} controllers[] = {
    { pytorch_env, FRAMEWORK_PYTORCH, false },      { xgboost_env, FRAMEWORK_XGBOOST, false },
    { tensorflow_env, FRAMEWORK_TENSORFLOW, true }, { jax_env, FRAMEWORK_JAX, false },
    { paddle_env, FRAMEWORK_PADDLE, false },        { trainer_env, FRAMEWORK_TRAINER, true },
};

/* To every container of a list, or to the one named `only`. */
static void append_env(json_t *pod, const char *list, const char *only, json_t *env)
{
    if (!json_array_size(env) || !tree_get(pod, "spec", list))
        return;
    json_t *containers = tree_edit_array(pod, KEYS("spec", list));
    array_each (container, containers)
        if (!only || text_equal(tree_text(container, "name"), only))
            json_array_extend(
                tree_edit_array(tree_edit_item(containers, container_index), KEYS("env")), env);
}

void controller_add_env(const struct pod_place *place, json_t *pod)
{
    const struct kind *kind = place->job->kind;
    for (size_t i = 0; i < COUNT_OF(controllers); i++) {
        if (controllers[i].framework != kind->framework)
            continue;
        json_t *env = json_array();
        controllers[i].add_env(place, env);
        append_env(pod, "containers",
                   controllers[i].main_container_only ? kind->main_container : NULL, env);
    }
    if (tree_get(pod, "metadata", "annotations", ANNOTATION_COMPLETION_INDEX)) {
        json_t *env = json_array();
        add_field(env, "JOB_COMPLETION_INDEX", COMPLETION_INDEX_IN("labels"));
        append_env(pod, "initContainers", NULL, env);
        append_env(pod, "containers", NULL, env);
    }
}
