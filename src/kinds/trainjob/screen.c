/* What Trainer would take of a TrainJob, and then break on or pass over. */
#include "kinds/jobset.h"
#include "kinds/trainjob.h"
#include "merge/stages.h"
#include "workload/kueue.h"
#include "workload/names.h"

#include <string.h>

static bool is_source(const char *key, const json_t *value)
{
    return json_is_object(value) || (strcmp(key, "value") == 0 && json_string_length(value) > 0);
}

/* Where a volume or a variable gets its content: "emptyDir", "value", "secretKeyRef". */
static struct list content_sources(json_t *item)
{
    struct list sources = { 0 };
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (item, key, value) {
        if (strcmp(key, "valueFrom") != 0 && is_source(key, value))
            list_add(&sources, key);
    }
    json_object_foreach (tree_get(item, "valueFrom"), key, value)
        if (is_source(key, value))
            list_add(&sources, key);
    return sources;
}

static bool is_native_entry(const struct offer *offer)
{
    return offer->entry->native && offer->entry->source->level == LEVEL_OVERRIDE;
}

/* Trainer merges two items of one name field by field, and no Pod may have both sources. */
static void screen_mixed_sources(const struct ballot *ballot, const struct slot *slot)
{
    const struct list in_runtime = content_sources(slot->present);
    list_each (const struct offer, offer, &slot->offers) {
        const struct list in_entry = content_sources(offer->entry->native ? offer->value : NULL);
        if (in_entry.count > 1)
            slot_report(ballot, slot, offer->entry, FAULT("invalid", .value = offer->value),
                        "%s gives it several sources (%s); keep one", entry_name(offer->entry),
                        text_listing(&in_entry));
        else if (is_native_entry(offer) && in_runtime.count && in_entry.count &&
                 !text_equal(in_runtime.items[0], in_entry.items[0]))
            slot_report(ballot, slot, offer->entry, FAULT("conflict", .value = offer->value),
                        "the runtime gives it %s and %s gives it %s; Trainer would keep both, so "
                        "replace it through trainhook.io/pod-spec-overrides instead",
                        text_listing(&in_runtime), entry_name(offer->entry),
                        text_listing(&in_entry));
    }
}

static const struct entry *last_native_entry(const struct slot *slot)
{
    const struct entry *last = NULL;
    list_each (const struct offer, offer, &slot->offers)
        if (is_native_entry(offer))
            last = offer->entry;
    return last;
}

/* Of two entries with one affinity list Trainer keeps the later's, so that must have every term. */
static void screen_replaced_list(const struct ballot *pod, const struct list *slots)
{
    const struct entry *first = NULL;
    list_each (const struct slot, slot, slots) {
        const struct entry *last = last_native_entry(slot);
        if (first && last && last != first)
            slot_report(pod, slot, last, FAULT("conflict"),
                        "%s and %s set different lists, and Trainer would keep only the later; put "
                        "the terms in one entry",
                        entry_name(first), entry_name(last));
        first = first ? first : last;
    }
}

/* The main container is chosen before any entry is read. */
static void screen_main_container(const struct ballot *pod, const struct slot *slot)
{
    list_each (struct offer, offer, &slot->offers)
        if (offer->entry->native)
            slot_disallow(pod, slot, offer, "it belongs in the job's own metadata.annotations");
}

void screen_for_trainer(struct ballot *ballot)
{
    screen_for_flux(ballot);
    const struct slot *main = table_get(&ballot->slots[FIELD_ANNOTATIONS], ANNOTATION_MAIN);
    if (main)
        screen_main_container(ballot, main);
    list_each (const struct slot, slot,
               &ballot->slots[ballot->container ? FIELD_ENV : FIELD_VOLUMES].values)
        screen_mixed_sources(ballot, slot);
    for (enum field_id id = 0; !ballot->container && id < FIRST_CONTAINER_FIELD; id++)
        if (trainer_replaces(&fields[id]) && id != FIELD_TOLERATIONS)
            screen_replaced_list(ballot, &ballot->slots[id].values);
}

/* What a TrainJob puts on its JobSet and Jobs. */
static void check_inputs_for_children(const json_t *spec, struct faults *faults)
{
    inputs_check_template(tree_get(spec, "annotations"), false, NULL, "spec.annotations", faults);
    array_each (patch, tree_get(spec, "runtimePatches")) {
        inputs_check_template(
            tree_get(patch, "trainingRuntimeSpec", "template", "metadata", "annotations"), false,
            NULL, "spec.runtimePatches", faults);
        array_each (item, runtime_patch_jobs(patch))
            inputs_check_template(tree_get(item, "template", "metadata", "annotations"), false,
                                  NULL, "spec.runtimePatches", faults);
    }
}

/* Kueue takes a job's priority from what Trainer would make, unless a label gives one. */
static void check_priority(const struct role_merge *role, struct faults *faults)
{
    const json_t *labels = tree_get(role->job->object, "metadata", "labels");
    const struct slot *slot = table_get(&role->pod->slots[FIELD_PRIORITY_CLASS], "");
    if (slot && slot_changes(slot) && tree_get(labels, KUEUE_PREFIX "queue-name") &&
        !tree_get(labels, KUEUE_PREFIX "priority-class"))
        report(
            faults,
            FAULT("unseenPriority", .field = "priorityClassName", .value = slot->value,
                  .warning = true),
            "the Pods get %s from %s, but the queue will not see that; set it in the runtime, or "
            "give the job the label " KUEUE_PREFIX "priority-class",
            tree_show(slot->value), entry_name(slot->winner->entry));
}

void check_for_trainer(const struct composition *composition, struct faults *faults)
{
    check_inputs_for_children(tree_get(composition->job->object, "spec"), faults);
    list_each (const struct role_merge, role, &composition->merge.roles)
        check_priority(role, faults);
    job_set.hooks.check(composition, faults);
}

/* Before 2.3, resourcesPerNode replaces the runtime's resources, so a pair that takes a value from
 * each never reaches a Pod. */
const char *doubt_resource(const struct job *job, const char *resource)
{
    const json_t *asked = tree_get(job->object, "spec", "trainer", "resourcesPerNode");
    if (!asked || (tree_get(asked, "requests", resource) && tree_get(asked, "limits", resource)))
        return NULL;
    return "Trainer 2.3 and later keep the runtime's value, so give both in resourcesPerNode";
}
