/* trainhook's entry in a TrainJob's spec.runtimePatches, where a queue can see placement. */
#include "compose/entries.h"
#include "json/tree.h"
#include "kinds/trainjob.h"
#include "schema/shapes.h"
#include "workload/kueue.h"
#include "workload/names.h"
#include "workload/template.h"

#define KUEUE_MANAGER KUEUE_PREFIX "manager"
#define PATCHES KEYS("spec", "runtimePatches")

enum { MOST_RUNTIME_PATCHES = 16 };

/* Its position, or the list's size if there is no such entry. */
static size_t position_of(const json_t *trainjob, const char *manager)
{
    array_each (patch, tree_at(trainjob, PATCHES))
        if (text_equal(tree_text(patch, "manager"), manager))
            return patch_index;
    return json_array_size(tree_at(trainjob, PATCHES));
}

/* Replaces whatever entries the draft has under our name with `entry`, which may be NULL. */
static void put_entry(json_t *draft, json_t *entry, size_t position)
{
    json_t *present = tree_at(draft, PATCHES);
    json_t *patches = json_array();
    array_each (patch, present)
        if (!text_equal(tree_text(patch, "manager"), WEBHOOK_MANAGER))
            json_array_append(patches, patch);
    if (entry)
        json_array_insert(patches,
                          position < json_array_size(patches) ? position : json_array_size(patches),
                          entry);
    if (json_array_size(patches) > 0 || json_array_size(present) > 0)
        tree_put(draft, PATCHES, json_array_size(patches) > 0 ? patches : NULL);
}

static json_t *webhook_entry_of(const json_t *trainjob)
{
    return json_array_get(tree_at(trainjob, PATCHES), position_of(trainjob, WEBHOOK_MANAGER));
}

static json_t *list_in(const json_t *job, enum field_id id)
{
    return field_value(&fields[id], tree_get(job, "template", "spec", "template"));
}

/* By role and field, the lists that the entries ahead of trainhook's leave Trainer with. */
static json_t *lists_ahead(const json_t *trainjob)
{
    json_t *lists = json_object();
    size_t ours = position_of(trainjob, WEBHOOK_MANAGER);
    for (size_t i = 0; i < ours; i++)
        array_each (job, runtime_patch_jobs(json_array_get(tree_at(trainjob, PATCHES), i)))
            for (enum field_id id = 0; id < FIRST_CONTAINER_FIELD; id++)
                if (trainer_replaces(&fields[id]) && tree_text(job, "name") &&
                    json_array_size(list_in(job, id)) > 0)
                    tree_put(lists, KEYS(tree_text(job, "name"), field_name(&fields[id])),
                             list_in(job, id));
    return lists;
}

static bool drops_an_item(const struct field *field, json_t *before, json_t *after)
{
    struct table kept = { 0 };
    array_each (item, after)
        if (json_is_object(item))
            table_put(&kept, field_item_id(field, item), item);
    array_each (item, before)
        if (!table_get(&kept, field_item_id(field, item)))
            return true;
    return false;
}

static bool lists_differ(const struct field *field, json_t *one, json_t *other)
{
    if (field_form(field) == FORM_TERMS)
        return !setting_values_equal(&(struct setting){ field, .id = "" }, one, other);
    return drops_an_item(field, one, other) || drops_an_item(field, other, one);
}

/* The Jobs get new tolerations, and one too many keeps a Pod from no node. */
static void check_hidden_edit(const char *role, const struct field *field, json_t *before,
                              json_t *after, struct faults *faults)
{
    bool tolerations = field_id(field) == FIELD_TOLERATIONS;
    if (tolerations ? drops_an_item(field, before, after) : lists_differ(field, before, after))
        report(faults,
               FAULT("noEffect", .role = role, .field = field_name(field), .warning = tolerations),
               "%s, since spec.runtimePatches[%s] has the list as it was at submit; delete the job "
               "and submit it again to change that",
               tolerations ? "a removed one stays" : "an edit would have no effect",
               WEBHOOK_MANAGER);
}

static void check_hidden_edits(const json_t *trainjob, const json_t *old, struct faults *faults)
{
    const json_t *before = lists_ahead(old);
    const json_t *after = lists_ahead(trainjob);
    array_each (job, runtime_patch_jobs(webhook_entry_of(old))) {
        const char *role = tree_text(job, "name");
        for (enum field_id id = 0; role && id < FIRST_CONTAINER_FIELD; id++) {
            const struct field *field = &fields[id];
            if (trainer_replaces(field) && list_in(job, id))
                check_hidden_edit(role, field, tree_get(before, role, field_name(field)),
                                  tree_get(after, role, field_name(field)), faults);
        }
    }
}

void guard_webhook_entry(const struct update *update)
{
    json_t *stored = webhook_entry_of(update->old);
    put_entry(update->draft, stored, position_of(update->old, WEBHOOK_MANAGER));
    check_hidden_edits(update->draft, update->old, update->faults);
    if (update->final &&
        !tree_equal(tree_get(webhook_entry_of(update->job.object), "trainingRuntimeSpec"),
                    tree_get(stored, "trainingRuntimeSpec")))
        report(update->faults, FAULT("immutable", .source = WEBHOOK_MANAGER),
               "spec.runtimePatches[%s] is trainhook's, and cannot be changed", WEBHOOK_MANAGER);
}

static json_t *pod_fields(const json_t *values, const struct role *by_trainer,
                          const struct role *merged)
{
    json_t *spec = json_object();
    for (const char *const *key =
             KEYS("serviceAccountName", "nodeSelector", "schedulingGates", "imagePullSecrets");
         *key; key++)
        tree_put(spec, KEYS(*key), tree_get(values, *key));
    for (enum field_id id = 0; id < FIRST_CONTAINER_FIELD; id++) {
        const char *const *below_spec = fields[id].path + 1;
        if (trainer_replaces(&fields[id]) && tree_at(values, below_spec))
            tree_put(spec, below_spec, field_value(&fields[id], merged->template));
    }
    /* It would mix a volume with the one that it is meant to replace. */
    const struct table known = volumes_by_name(by_trainer->template);
    array_each (volume, tree_get(values, "volumes"))
        if (!table_get(&known, tree_text(volume, "name")))
            json_array_append(tree_edit_array(spec, KEYS("volumes")), volume);
    return spec;
}

/* trainhook's own keys, and those of the controllers, are no business of a queue's. */
static void put_metadata_of(json_t *template, const json_t *values)
{
    const char *key = NULL;
    json_t *value = NULL;
    for (const char *const *map = KEYS("labels", "annotations"); *map; map++)
        json_object_foreach (tree_get(values, "metadata", *map), key, value)
            if (!text_starts_with(key, TRAINHOOK_PREFIX) && !is_a_controllers_key(key))
                tree_put(template, KEYS("metadata", *map, key), value);
}

static json_t *template_patch(const json_t *values, json_t *spec, const json_t *present_job)
{
    json_t *template = json_object();
    put_metadata_of(template, values);
    tree_put(template, KEYS("spec"), json_object_size(spec) ? spec : NULL);
    /* Trainer's own webhook respells what it reads, such as 1024Mi as 1Gi, and that is no change.
     */
    json_t *present = tree_get(present_job, "template", "spec", "template");
    return present && shape_equal(&pod_template_shape, present, template) ? present : template;
}

static json_t *replicated_jobs(const struct composition *composition)
{
    const struct merge *merge = &composition->merge;
    const struct job *by_trainer = job_as_planned(composition->job, NULL);
    const json_t *present = runtime_patch_jobs(webhook_entry_of(composition->job->object));
    json_t *jobs = json_array();
    list_each (const struct role, role, &merge->merged->roles) {
        const json_t *values = tree_get(merge->pod_values, role->name);
        json_t *template =
            template_patch(values, pod_fields(values, by_trainer->roles.items[role_index], role),
                           tree_find(present, "name", role->name));
        if (json_object_size(template) > 0)
            json_array_append_new(jobs, json_pack("{s:s, s:{s:{s:O}}}", "name", role->name,
                                                  "template", "spec", "template", template));
    }
    return jobs;
}

void put_webhook_entry(json_t *draft, const struct composition *composition, struct faults *faults)
{
    json_t *jobs = uses_older_dialect(draft) ? NULL : replicated_jobs(composition);
    if (json_array_size(jobs) == 0) {
        put_entry(draft, NULL, 0);
        return;
    }
    const json_t *patches = tree_at(draft, PATCHES);
    size_t position = position_of(draft, WEBHOOK_MANAGER);
    json_t *present = json_array_get(patches, position);
    if (!present && json_array_size(patches) >= MOST_RUNTIME_PATCHES) {
        report(faults, FAULT("tooLarge", .warning = true),
               "spec.runtimePatches is full, so queueing systems will not see what "
               "trainhook adds to the Pods");
        return;
    }
    /* Trainer's own webhook stamps entries with a time. */
    json_t *entry = json_pack("{s:s, s:O*, s:{s:{s:{s:O}}}}", "manager", WEBHOOK_MANAGER, "time",
                              tree_get(present, "time"), "trainingRuntimeSpec", "template", "spec",
                              "replicatedJobs", jobs);
    /* Ahead of Kueue's, whose placement has to have the last word. */
    put_entry(draft, entry, present ? position : position_of(draft, KUEUE_MANAGER));
}
