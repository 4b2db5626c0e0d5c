#include "cli/controllers.h"
#include "workload/names.h"
#include "json/tree.h"

#include <inttypes.h>

#define LABEL_KUBEFLOW_JOB "training.kubeflow.org/job-name"

static const char *decimal(int64_t number)
{
    return text_format("%" PRId64, number);
}

static void put_metadata(json_t *object, const char *key, const char *text)
{
    tree_put(object, KEYS("metadata", key), json_string(text));
}

static void put_label(json_t *object, const char *key, const char *text)
{
    tree_put(object, KEYS("metadata", "labels", key), json_string(text));
}

static void put_label_and_annotation(json_t *object, const char *key, const char *text)
{
    put_label(object, key, text);
    tree_put(object, KEYS("metadata", "annotations", key), json_string(text));
}

static const char *name_of(const json_t *object)
{
    return tree_text(object, "metadata", "name");
}

static void put_owner(json_t *object, const json_t *owner)
{
    tree_put(object, KEYS("metadata", "namespace"), tree_get(owner, "metadata", "namespace"));
    tree_put(object, KEYS("metadata", "ownerReferences"),
             json_pack("[{s:s, s:s, s:s, s:s, s:b}]", "apiVersion", tree_text(owner, "apiVersion"),
                       "kind", tree_text(owner, "kind"), "name", name_of(owner), "uid",
                       tree_text(owner, "metadata", "uid"), "controller", true));
}

static json_t *child_new(enum layout layout, const char *name, const json_t *owner, json_t *owners)
{
    const struct kind *kind = kind_with_layout(layout);
    json_t *child = json_pack("{s:s, s:s}", "apiVersion", kind->api_version, "kind", kind->name);
    put_metadata(child, "name", name);
    put_metadata(child, "uid", text_format("uid-of-%s-%s", kind->plural, name));
    put_owner(child, owner);
    json_array_append(owners, child);
    return child;
}

static json_t *job_spec(const struct role *role)
{
    return json_pack("{s:s, s:I, s:I, s:O}", "completionMode",
                     role->indexed ? "Indexed" : "NonIndexed", "completions",
                     (json_int_t)role->indexes, "parallelism", (json_int_t)role->indexes,
                     "template", role->template);
}

static void make_pod_of_batch_job(json_t *pod, const json_t *batch_job, bool indexed, int64_t index)
{
    put_owner(pod, batch_job);
    put_label(pod, "batch.kubernetes.io/job-name", name_of(batch_job));
    put_label(pod, "batch.kubernetes.io/controller-uid", tree_text(batch_job, "metadata", "uid"));
    const char *ending = indexed ? text_format("%s-", decimal(index)) : "";
    put_metadata(pod, "generateName", text_format("%s-%s", name_of(batch_job), ending));
    if (indexed)
        put_label_and_annotation(pod, ANNOTATION_COMPLETION_INDEX, decimal(index));
}

static json_t *jobset_of_trainjob(const struct job *job, json_t *owners)
{
    json_t *jobset = child_new(LAYOUT_REPLICATED_JOBS, job->name, job->object, owners);
    json_t *replicated_jobs = tree_edit_array(jobset, KEYS("spec", "replicatedJobs"));
    list_each (const struct role, role, &job->roles)
        json_array_append_new(replicated_jobs, json_pack("{s:s, s:I, s:{s:o}}", "name", role->name,
                                                         "replicas", (json_int_t)role->jobs,
                                                         "template", "spec", job_spec(role)));
    return jobset;
}

static void make_pod_of_jobset(json_t *pod, const struct pod_place *place, json_t *owners)
{
    const struct job *job = place->job;
    const struct role *role = place->role;
    const json_t *jobset =
        job->kind->layout == LAYOUT_RUNTIME ? jobset_of_trainjob(job, owners) : job->object;
    const char *name = text_format("%s-%s-%s", job->name, role->name, decimal(place->job_index));
    json_t *batch_job = child_new(LAYOUT_SINGLE, name, jobset, owners);
    tree_put(batch_job, KEYS("spec"), job_spec(role));
    make_pod_of_batch_job(pod, batch_job, role->indexed, place->index);
    json_t *const labelled[] = { batch_job, pod };
    for (size_t i = 0; i < COUNT_OF(labelled); i++) {
        put_label_and_annotation(labelled[i], LABEL_JOBSET_NAME, job->name);
        put_label_and_annotation(labelled[i], LABEL_JOBSET_UID,
                                 tree_text(jobset, "metadata", "uid"));
        put_label_and_annotation(labelled[i], LABEL_REPLICATED_JOB, role->name);
        put_label_and_annotation(labelled[i], LABEL_JOB_INDEX, decimal(place->job_index));
    }
}

const char *replica_host(const struct job *job, const char *role, int64_t index)
{
    return text_format("%s-%s-%s", job->name, text_lower(role), decimal(index));
}

static void make_replica_pod(json_t *pod, const struct pod_place *place)
{
    put_owner(pod, place->job->object);
    put_metadata(pod, "name", replica_host(place->job, place->role->name, place->index));
    put_label(pod, LABEL_REPLICA_TYPE, text_lower(place->role->name));
    put_label(pod, LABEL_REPLICA_INDEX, decimal(place->index));
}

static void make_training_operator_launcher(json_t *pod, const struct job *job)
{
    put_owner(pod, job->object);
    put_metadata(pod, "name", text_format("%s-launcher", job->name));
    put_label(pod, LABEL_REPLICA_TYPE, "launcher");
    put_label(pod, LABEL_JOB_ROLE, "master");
}

static void make_mpi_operator_pod(json_t *pod, const struct pod_place *place, bool is_launcher,
                                  json_t *owners)
{
    const struct job *job = place->job;
    put_label(pod, LABEL_JOB_ROLE, text_lower(place->role->name));
    if (!is_launcher) {
        put_owner(pod, job->object);
        put_metadata(pod, "name", replica_host(job, place->role->name, place->index));
        put_label(pod, LABEL_REPLICA_INDEX, decimal(place->index + job->launcher_is_ranked));
        return;
    }
    const char *name = text_format("%s-launcher", job->name);
    make_pod_of_batch_job(pod, child_new(LAYOUT_SINGLE, name, job->object, owners), false, 0);
    if (job->launcher_is_ranked)
        put_label(pod, LABEL_REPLICA_INDEX, "0");
}

static void make_kubeflow_pod(json_t *pod, const struct pod_place *place, json_t *owners)
{
    const struct kind *kind = place->job->kind;
    bool is_mpi = kind->framework == FRAMEWORK_MPI;
    bool is_launcher = is_mpi && text_equal_ignoring_case(place->role->name, "Launcher");
    put_label(pod, LABEL_KUBEFLOW_JOB, place->job->name);
    if (is_mpi && !text_ends_with(kind->api_version, "/v1"))
        make_mpi_operator_pod(pod, place, is_launcher, owners);
    else if (is_launcher)
        make_training_operator_launcher(pod, place->job);
    else
        make_replica_pod(pod, place);
}

json_t *controller_pod(const struct pod_place *place, json_t *owners)
{
    const struct job *job = place->job;
    const json_t *template = place->role->template;
    json_t *pod = json_pack("{s:s, s:s}", "apiVersion", "v1", "kind", "Pod");
    tree_put(pod, KEYS("metadata", "labels"), tree_get(template, "metadata", "labels"));
    tree_put(pod, KEYS("metadata", "annotations"), tree_get(template, "metadata", "annotations"));
    tree_put(pod, KEYS("spec"), tree_get(template, "spec"));
    if (job->kind->layout == LAYOUT_REPLICA_SPECS)
        make_kubeflow_pod(pod, place, owners);
    else if (job->kind->layout == LAYOUT_SINGLE)
        make_pod_of_batch_job(pod, job->object, place->role->indexed, place->index);
    else
        make_pod_of_jobset(pod, place, owners);
    controller_add_env(place, pod);
    return pod;
}
