/* What a TrainJob says in Trainer's own fields, read as overrides. */
#include "base/arena.h"
#include "base/syntax.h"
#include "kinds/trainjob.h"

/* One native entry, for one or more jobs, in the form of a PodSpecOverride. */
struct native {
    json_t *entry;
    const char *label;
};

static void add_native(struct list *natives, const char *label, json_t *targets, json_t *metadata,
                       json_t *spec)
{
    /* Trainer applies an entry without targets to nothing. */
    if (json_array_size(targets) == 0)
        return;
    struct native *native = arena_of(struct native, tree_draft(spec), label);
    tree_put(native->entry, KEYS("targetJobs"), targets);
    tree_put(native->entry, KEYS("metadata"), metadata);
    list_add(natives, native);
}

json_t *runtime_patch_jobs(const json_t *patch)
{
    return tree_get(patch, "trainingRuntimeSpec", "template", "spec", "replicatedJobs");
}

/* Labelled by manager, which unlike its position stays when other entries come and go. */
static void add_runtime_patch(struct list *natives, const json_t *patch)
{
    const char *manager = tree_text(patch, "manager");
    if (text_equal(manager, WEBHOOK_MANAGER))
        return;
    const char *label = text_format("spec.runtimePatches[%s]",
                                    text_printable(manager ? manager : "", LONGEST_DNS_SUBDOMAIN));
    array_each (job, runtime_patch_jobs(patch)) {
        const json_t *template = tree_get(job, "template", "spec", "template");
        add_native(natives, label, json_pack("[O]", job), tree_get(template, "metadata"),
                   tree_get(template, "spec"));
    }
}

static struct list natives_of(const json_t *trainjob)
{
    struct list natives = { 0 };
    array_each (entry, tree_get(trainjob, "spec", "podSpecOverrides"))
        add_native(&natives, text_format("spec.podSpecOverrides[%zu]", entry_index),
                   tree_get(entry, "targetJobs"), NULL, entry);
    array_each (entry, tree_get(trainjob, "spec", "podTemplateOverrides"))
        add_native(&natives, text_format("spec.podTemplateOverrides[%zu]", entry_index),
                   tree_get(entry, "targetJobs"), tree_get(entry, "metadata"),
                   tree_get(entry, "spec"));
    array_each (patch, tree_get(trainjob, "spec", "runtimePatches"))
        add_runtime_patch(&natives, patch);
    return natives;
}

struct list native_overrides(const struct job *job)
{
    struct list overrides = { 0 };
    struct list natives = natives_of(job->object);
    list_each (const struct native, native, &natives)
        list_add(&overrides, override_from(native->entry, native->label));
    return overrides;
}

bool trainer_replaces(const struct field *field)
{
    return text_among(field->path[1], KEYS("tolerations", "affinity"));
}

bool uses_older_dialect(const json_t *trainjob)
{
    return json_array_size(tree_get(trainjob, "spec", "podSpecOverrides")) > 0 ||
           json_array_size(tree_get(trainjob, "spec", "podTemplateOverrides")) > 0;
}

static json_t *without(json_t *object, const char *const *keys)
{
    json_t *rest = tree_draft(object);
    for (; *keys; keys++)
        json_object_del(rest, *keys);
    return rest;
}

static json_t *all_but_placement(const json_t *trainjob)
{
    json_t *parts = json_array();
    json_array_append(parts, without(tree_get(trainjob, "spec"),
                                     KEYS("suspend", "labels", "annotations", "podSpecOverrides",
                                          "podTemplateOverrides", "runtimePatches")));
    struct list natives = natives_of(trainjob);
    list_each (const struct native, native, &natives) {
        json_t *rest = without(native->entry, KEYS("targetJobs", "metadata"));
        for (enum field_id id = 0; id < FIRST_CONTAINER_FIELD; id++)
            if (field_is_placement(&fields[id]))
                json_object_del(rest, fields[id].path[1]);
        struct list targets = targets_from(tree_get(native->entry, "targetJobs"));
        if (json_object_size(rest) == 0)
            continue;
        json_array_append(parts, rest);
        list_each (const char, target, &targets)
            json_array_append_new(parts, json_string(target));
    }
    return parts;
}

bool only_placement_differs(const json_t *a, const json_t *b)
{
    return tree_equal(all_but_placement(a), all_but_placement(b));
}

static void add_container(struct list *overrides, const struct role *role, const char *name,
                          json_t *container, const char *label)
{
    if (!tree_find(tree_get(role->template, "spec", "containers"), "name", name))
        return;
    tree_put(container, KEYS("name"), json_string(name));
    json_t *entry = json_pack("{s:[s], s:[O]}", "targetJobs", role->name, "containers", container);
    list_add(overrides, override_from(entry, label));
}

static void add_trainer(struct list *overrides, const struct job *job, const struct role *role)
{
    const json_t *trainer = tree_get(job->object, "spec", "trainer");
    bool trains = text_equal(trainer_step(role), "trainer");
    if (!trainer || !is_a_node(job, role))
        return;
    json_t *container = json_object();
    tree_put(container, KEYS("env"), tree_get(trainer, "env"));
    tree_put(container, KEYS("resources"), tree_get(trainer, "resourcesPerNode"));
    for (const char *const *key = KEYS("image", "command", "args"); trains && *key; key++)
        tree_put(container, KEYS(*key), tree_get(trainer, *key));
    add_container(overrides, role, TRAINER, container, "spec.trainer");
}

static void add_initializer(struct list *overrides, const struct job *job, const struct role *role,
                            const char *what)
{
    const json_t *initializer = tree_get(job->object, "spec", "initializer", what);
    const char *step = text_format("%s-initializer", what);
    if (!initializer || !text_equal(trainer_step(role), step))
        return;
    json_t *env = json_array();
    json_t *uri = tree_get(initializer, "storageUri");
    if (uri && !tree_find(tree_get(initializer, "env"), "name", "STORAGE_URI"))
        json_array_append_new(env, json_pack("{s:s, s:O}", "name", "STORAGE_URI", "value", uri));
    array_each (variable, tree_get(initializer, "env"))
        json_array_append(env, variable);
    json_t *container = json_pack("{s:O}", "env", env);
    json_t *secret = tree_get(initializer, "secretRef");
    if (secret)
        tree_put(container, KEYS("envFrom"), json_pack("[{s:O}]", "secretRef", secret));
    add_container(overrides, role, step, container, text_format("spec.initializer.%s", what));
}

struct list trainer_overrides(const struct job *job)
{
    struct list overrides = { 0 };
    list_each (const struct role, role, &job->roles) {
        add_trainer(&overrides, job, role);
        add_initializer(&overrides, job, role, "dataset");
        add_initializer(&overrides, job, role, "model");
    }
    return overrides;
}
