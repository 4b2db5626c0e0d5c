/* Finding the roles of a job, and their sizes, where its kind says that they are. */
#include "base/arena.h"
#include "json/tree.h"
#include "workload/job.h"
#include "workload/kueue.h"
#include "workload/structure.h"
#include "workload/template.h"

#include <string.h>

void role_set_size(struct role *role, int64_t indexes, int64_t at_once)
{
    role->most_groups = role->groups;
    role->indexes = role->most_indexes = indexes;
    role->most_pods = role->groups * (at_once < indexes ? at_once : indexes);
}

/* In the arena, since a role keeps its place. */
static const struct path *below(const struct path *up, const char *key, size_t index)
{
    struct path *path = arena_make(struct path);
    *path = (struct path){ up, key, index };
    return path;
}

static int64_t count_at(const struct role *role, const char *const *keys, int64_t fallback)
{
    return keys ? tree_count(tree_at(role->object, keys), fallback) : fallback;
}

static void read_size(struct role *role, const struct role_source *source)
{
    role->grouped = source->groups_at != NULL;
    role->groups = count_at(role, source->groups_at, 1);
    int64_t at_once = count_at(role, source->at_once_at, 1);
    int64_t indexes = count_at(role, source->count_at, at_once);
    role_set_size(role, indexes, source->at_once_at ? at_once : indexes);
}

static bool add_role(struct job *job, const struct role_source *source, const char *name,
                     json_t *object, const struct path *at, const struct reader *reader)
{
    json_t *holder = object;
    const char *const *key = source->template_at;
    for (; key[1]; key++) {
        holder = tree_get(holder, *key);
        at = below(at, *key, 0);
    }
    struct role *role = arena_make(struct role);
    *role = (struct role){ name,   tree_get(holder, *key),       below(at, *key, 0),
                           object, .position = job->roles.count, .indexed = true };
    const struct role *last = role->position ? job->roles.items[role->position - 1] : NULL;
    bool known = last && last->template == role->template;
    if (!expect_object(holder, at, reader) ||
        (!known && !expect_pod_template(role->template, role->template_at, reader)))
        return false;
    if (!role->template && source->default_template)
        role->template = source->default_template(job);
    if (!role->template)
        return reject(reader, role->template_at, "is required");
    if (job_role(job, name))
        return reject(reader, at, "there is another role named %s", name);
    if (job->roles.count == JOB_MAX_ROLES) {
        report(reader->faults, FAULT("tooLarge", .source = reader->origin),
               "%s: has more than %d roles", reader->origin, JOB_MAX_ROLES);
        return false;
    }
    role->child_template = source->child_at ? tree_at(object, source->child_at) : NULL;
    const json_t *restart = source->restart_at ? tree_at(object, source->restart_at)
                                               : tree_get(role->template, "spec", "restartPolicy");
    role->never_restarts = text_among(json_string_value(restart), KEYS("Never", "ExitCode"));
    read_size(role, source);
    table_put(&job->roles_by_name, text_lower(name), role);
    list_add(&job->roles, role);
    return true;
}

static void read_roles(struct job *job, const struct role_source *source,
                       const struct reader *reader)
{
    const struct path *at = NULL;
    for (const char *const *key = source->at; *key; key++)
        at = below(at, *key, 0);
    json_t *value = tree_at(job->runtime ? job->runtime : job->object, source->at);
    const char *name = NULL;
    json_t *object = NULL;
    if (source->name) {
        add_role(job, source, source->name, value, at, reader);
    } else if (!source->name_key && expect_object(value, at, reader)) {
        json_object_foreach (value, name, object)
            add_role(job, source, name, object, below(at, name, 0), reader);
    } else if (source->name_key && expect_list(value, at, reader)) {
        array_each (item, value) {
            name = tree_text(item, source->name_key);
            if (source->unnamed && (!name || !*name))
                name = text_format("%s%zu", source->unnamed, item_index);
            if (name)
                add_role(job, source, name, item, below(at, NULL, item_index), reader);
            else
                reject(reader, PATH_KEY(PATH_INDEX(at, item_index), source->name_key),
                       "is required");
        }
    }
}

void job_add_volumes(struct job *job, const struct controller_volume *volumes,
                     const json_t *settings)
{
    for (; volumes && volumes->name; volumes++) {
        const char *moved = volumes->path_field ? tree_text(settings, volumes->path_field) : NULL;
        struct controller_volume *placed = arena_make(struct controller_volume);
        *placed = *volumes;
        placed->mount_path = clean_path(moved && *moved ? moved : volumes->mount_path);
        list_add(&job->controller_volumes, placed);
        json_object_set(job->implied_volumes, placed->name, json_true());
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

static void read_spec(struct job *job, struct reader reader)
{
    const char *runtime = tree_text(job->runtime, "metadata", "name");
    if (job->runtime)
        reader.origin = text_format("runtime %s", runtime ? runtime : "");
    const char *const *suspend = job->kind->suspend_at;
    if (suspend && suspend[2])
        expect_object(tree_get(job->object, suspend[0], suspend[1]),
                      PATH_KEY(PATH_KEY(NULL, suspend[0]), suspend[1]), &reader);
    for (const struct role_source *source = job->kind->roles; source->at; source++)
        if (!source->applies || source->applies(job->object))
            read_roles(job, source, &reader);
    if (job->kind->hooks.read)
        job->kind->hooks.read(job);
    list_each (const struct role, role, &job->roles)
        job->replicas += role->indexes;
}

bool job_read(struct job *job, const struct kind *kind, json_t *object, json_t *runtime,
              const char *namespace, struct faults *faults)
{
    *job = (struct job){ kind, object, namespace, .runtime = runtime,
                         .implied_volumes = json_object() };
    read_name(job);
    job->wrapped = is_in_an_app_wrapper(object);
    job_add_volumes(job, kind->volumes, tree_get(object, "spec"));

    struct faults found = { 0 };
    const struct reader reader = { .faults = &found, .origin = kind_title(kind) };
    const struct path *metadata_at = PATH_KEY(NULL, "metadata");
    expect_object(tree_get(object, "metadata"), metadata_at, &reader);
    for (const char *const *map = KEYS("labels", "annotations"); *map; map++)
        expect_object(tree_get(object, "metadata", *map), PATH_KEY(metadata_at, *map), &reader);
    if (expect_object(tree_get(object, "spec"), PATH_KEY(NULL, "spec"), &reader))
        read_spec(job, reader);
    faults_add_all(faults, &found);
    return !faults_refuse(&found);
}

bool job_fetch(struct job *job, const struct kind *kind, json_t *object,
               const struct cluster *cluster, const char *namespace, struct faults *faults)
{
    *job = (struct job){ kind, object, .namespace = namespace };
    json_t *runtime = kind->runtimes ? kind->hooks.fetch_runtime(job, cluster, faults) : NULL;
    return (runtime || !kind->runtimes) && job_read(job, kind, object, runtime, namespace, faults);
}
