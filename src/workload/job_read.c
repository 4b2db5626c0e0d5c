/* Finding the roles of a job, and their sizes, in each layout. */
#include "base/arena.h"
#include "workload/job.h"
#include "workload/structure.h"
#include "workload/template.h"
#include "json/tree.h"

#include <string.h>

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static void set_size(struct role *role, int64_t indexes, int64_t at_once)
{
    role->indexes = role->most_indexes = indexes;
    role->most_pods = role->jobs * (at_once < indexes ? at_once : indexes);
}

/* Adds the role whose pod template is `holder`.template; NULL if that is unsound. */
static struct role *add_role(struct job *job, const char *name, json_t *holder,
                             const struct path *at, const struct reader *reader)
{
    json_t *template = tree_get(holder, "template");
    if (!expect_object(holder, at, reader) ||
        !expect_pod_template(template, PATH_KEY(at, "template"), reader))
        return NULL;
    if (!template) {
        reject(reader, PATH_KEY(at, "template"), "is required");
        return NULL;
    }
    if (job_role(job, name)) {
        reject(reader, at, "there is another role named %s", name);
        return NULL;
    }
    if (job->roles.count == JOB_MAX_ROLES) {
        reject(reader, NULL, "has more than %d roles", JOB_MAX_ROLES);
        return NULL;
    }
    struct role *role = arena_make(struct role);
    *role = (struct role){ name, template, job->roles.count, .indexed = true, .jobs = 1 };
    json_object_set_new_nocheck(job->roles_by_name, text_lower(name),
                                json_integer((json_int_t)role->position));
    list_add(&job->roles, role);
    return role;
}

static void read_replica_specs(struct job *job, json_t *spec, const struct path *spec_at,
                               const struct reader *reader)
{
    const struct path *at = PATH_KEY(spec_at, job->kind->replica_specs);
    json_t *replica_specs = tree_get(spec, job->kind->replica_specs);
    expect_object(replica_specs, at, reader);
    const char *name = NULL;
    json_t *replica_spec = NULL;
    json_object_foreach (replica_specs, name, replica_spec) {
        struct role *role = add_role(job, name, replica_spec, PATH_KEY(at, name), reader);
        if (!role)
            continue;
        bool worker = text_equal_ignoring_case(name, "worker");
        int64_t replicas = tree_count(tree_get(replica_spec, "replicas"),
                                      worker && job->kind->workers_default_to_none ? 0 : 1);
        set_size(role, replicas, replicas);
        job->replicas += replicas;
        if (worker)
            role->most_indexes = role->most_pods =
                larger(replicas, tree_count(tree_get(spec, "elasticPolicy", "maxReplicas"), 0));
    }
    job->launcher_is_ranked = tree_is_true(spec, "runLauncherAsWorker");
}

static void size_as_batch_job(struct role *role, const json_t *spec, bool indexed_by_default)
{
    const char *mode = tree_text(spec, "completionMode");
    role->indexed = mode ? text_equal(mode, "Indexed") : indexed_by_default;
    int64_t parallelism = tree_count(tree_get(spec, "parallelism"), 1);
    set_size(role, tree_count(tree_get(spec, "completions"), parallelism), parallelism);
}

static void read_claim_policies(struct job *job, const json_t *spec)
{
    array_each (policy, tree_get(spec, "volumeClaimPolicies")) {
        array_each (template, tree_get(policy, "templates")) {
            if (!job->jobset_claims)
                job->jobset_claims = json_array();
            json_array_append(job->jobset_claims, template);
            const char *name = tree_text(template, "metadata", "name");
            if (name)
                json_object_set(job->implied_volumes, name, json_true());
        }
    }
}

static void read_replicated_jobs(struct job *job, json_t *spec, const struct path *spec_at,
                                 const struct reader *reader)
{
    const struct path *list_at = PATH_KEY(spec_at, "replicatedJobs");
    expect_list(tree_get(spec, "replicatedJobs"), list_at, reader);
    array_each (item, tree_get(spec, "replicatedJobs")) {
        const struct path *at = PATH_INDEX(list_at, item_index);
        const char *name = tree_text(item, "name");
        if (!name) {
            reject(reader, PATH_KEY(at, "name"), "is required");
            continue;
        }
        json_t *job_spec = tree_get(item, "template", "spec");
        struct role *role =
            add_role(job, name, job_spec, PATH_KEY(PATH_KEY(at, "template"), "spec"), reader);
        if (!role)
            continue;
        role->jobs = tree_count(tree_get(item, "replicas"), 1);
        role->job_template = tree_get(item, "template");
        size_as_batch_job(role, job_spec, true);
    }
    read_claim_policies(job, spec);
}

/* `settings` is the object that may have each one's path_field. */
static void add_controller_volumes(struct job *job, const struct controller_volume *volumes,
                                   const json_t *settings)
{
    for (; volumes && volumes->name; volumes++) {
        const char *moved = volumes->path_field ? tree_text(settings, volumes->path_field) : NULL;
        struct controller_volume *placed = arena_make(struct controller_volume);
        *placed = *volumes;
        placed->mount_path = plain_path(moved && *moved ? moved : volumes->mount_path);
        list_add(&job->controller_volumes, placed);
        json_object_set(job->implied_volumes, placed->name, json_true());
    }
}

/* Trainer sets both parallelism and completions to this. */
static int64_t trainer_pods(const struct job *job, const struct role *role)
{
    const json_t *ml_policy = tree_get(job->runtime, "spec", "mlPolicy");
    int64_t asked = tree_count(tree_get(job->object, "spec", "trainer", "numNodes"), -1);
    bool trains = text_equal(role->trainer_step, "trainer");
    if (asked >= 0 && tree_get(ml_policy, "mpi")) {
        if (text_equal(role->name, "node"))
            return job->launcher_is_ranked ? larger(asked - 1, 1) : asked;
    } else if (asked >= 0 && trains) {
        return asked;
    }
    if (trains && ml_policy)
        return tree_count(tree_get(ml_policy, "numNodes"), 1);
    return tree_count(tree_get(role->job_template, "spec", "parallelism"), 1);
}

static void read_runtime(struct job *job, const struct path *spec_at, struct faults *faults)
{
    const char *name = tree_text(job->runtime, "metadata", "name");
    const struct reader reader = { .faults = faults,
                                   .origin = text_format("runtime %s", name ? name : "") };
    read_replicated_jobs(job, tree_get(job->runtime, "spec", "template", "spec"),
                         PATH_KEY(PATH_KEY(spec_at, "template"), "spec"), &reader);
    const json_t *mpi = tree_get(job->runtime, "spec", "mlPolicy", "mpi");
    job->launcher_is_ranked = tree_is_true(mpi, "runLauncherAsNode");
    if (mpi)
        add_controller_volumes(job, mpi_runtime_volumes, mpi);
    list_each (struct role, role, &job->roles) {
        role->trainer_step = tree_text(role->job_template, "metadata", "labels",
                                       "trainer.kubeflow.org/trainjob-ancestor-step");
        if (role->trainer_step)
            role->jobs = 1;
        int64_t pods = trainer_pods(job, role);
        set_size(role, pods, pods);
    }
}

static void read_name(struct job *job)
{
    const char *name = tree_text(job->object, "metadata", "name");
    const char *prefix = tree_text(job->object, "metadata", "generateName");
    job->name = name && *name ? name : NULL;
    if (job->name)
        job->name_length = strlen(name);
    else if (prefix)
        job->name_length = strnlen(prefix, LONGEST_NAME_PREFIX) + RANDOM_CHARACTERS;
}

static void read_roles(struct job *job, json_t *spec, const struct path *at,
                       const struct reader *reader)
{
    struct role *only = NULL;
    switch (job->kind->layout) {
    case LAYOUT_REPLICA_SPECS:
        read_replica_specs(job, spec, at, reader);
        break;
    case LAYOUT_REPLICATED_JOBS:
        read_replicated_jobs(job, spec, at, reader);
        break;
    case LAYOUT_RUNTIME:
        read_runtime(job, at, reader->faults);
        break;
    case LAYOUT_SINGLE:
        only = add_role(job, "job", spec, at, reader);
        if (only)
            size_as_batch_job(only, spec, false);
        break;
    }
}

bool job_read(struct job *job, const struct kind *kind, json_t *object, json_t *runtime,
              const char *namespace, struct faults *faults)
{
    *job = (struct job){ .kind = kind,
                         .object = object,
                         .namespace = namespace,
                         .runtime = runtime,
                         .roles_by_name = json_object(),
                         .implied_volumes = json_object() };
    read_name(job);
    add_controller_volumes(job, kind->controller_volumes, tree_get(object, "spec"));

    struct faults found = { 0 };
    const struct reader reader = { .faults = &found, .origin = kind->name };
    const struct path *metadata_at = PATH_KEY(NULL, "metadata");
    expect_object(tree_get(object, "metadata"), metadata_at, &reader);
    expect_object(tree_get(object, "metadata", "labels"), PATH_KEY(metadata_at, "labels"), &reader);
    expect_object(tree_get(object, "metadata", "annotations"), PATH_KEY(metadata_at, "annotations"),
                  &reader);
    if (expect_object(tree_get(object, "spec"), PATH_KEY(NULL, "spec"), &reader))
        read_roles(job, tree_get(object, "spec"), PATH_KEY(NULL, "spec"), &reader);
    faults_add_all(faults, &found);
    return !faults_refuse(&found);
}
