/* A TrainJob's overrides reach its Pods by way of the Pod step, behind the back of Trainer and of
 * queueing systems. This file holds what that rules out, and what Trainer would break on. */
#include "compose/entries.h"
#include "kinds/trainjob.h"
#include "schema/resources.h"
#include "workload/template.h"

#include <string.h>

static void screen_resources(const struct ballot *container, const struct slot *slot)
{
    bool modest = resource_is_basic(slot->setting->leaf);
    if (container->added_by && modest)
        return;
    const char *reason =
        container->added_by
            ? "a TrainJob's added init container may ask only for cpu, memory and ephemeral-storage"
            : "queues would not count it; a TrainJob asks in spec.trainer.resourcesPerNode";
    bool trainer_sets_it = false;
    list_each (const struct offer, offer, &slot->offers)
        trainer_sets_it |= applies_without_trainhook(container, offer);
    const struct offer *enforced = slot_strongest(slot, LEVEL_WARNED, LEVEL_ENFORCED, NULL);
    if (enforced && !trainer_sets_it && enforced->entry->source->level != LEVEL_PINNED)
        slot_report(container, slot, enforced->entry,
                    FAULT("enforced", .warning = only_warns(enforced)),
                    "the job lacks it, but %s requires %s, and trainhook cannot add it: %s",
                    entry_name(enforced->entry), slot_show(slot, enforced->value), reason);
    list_each (struct offer, offer, &slot->offers) {
        const struct source *source = offer->entry->source;
        if (applies_without_trainhook(container, offer) || (source->policy && trainer_sets_it))
            continue;
        if (source_is_enforced(source))
            offer->left_out = reason;
        else
            slot_disallow(container, slot, offer, reason);
    }
}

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

void screen_for_trainer(struct ballot *ballot)
{
    list_each (const struct slot, slot, &ballot->slots[FIELD_RESOURCES].values)
        screen_resources(ballot, slot);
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

/* Without trainhook's entry, these mounts would make Trainer's JobSet invalid. */
static void check_older_dialect(const struct role *by_trainer, const struct role *merged,
                                struct faults *faults)
{
    const struct table trainers = volumes_by_name(by_trainer->template);
    const struct table all = volumes_by_name(merged->template);
    const struct list containers = all_containers(by_trainer->template);
    list_each (const json_t, container, &containers) {
        array_each (mount, tree_get(container, "volumeMounts")) {
            const char *name = tree_text(mount, "name");
            if (!table_get(&trainers, name) && table_get(&all, name))
                report(faults,
                       FAULT("mountsNameVolumes", .role = merged->name,
                             .value = json_pack("[s, s]", tree_text(container, "name"), name)),
                       "the container \"%s\" mounts \"%s\", which only trainhook adds, and this "
                       "Trainer release would never make its Pods; mount it through "
                       "trainhook.io/pod-spec-overrides or the claim template's mountPath",
                       tree_text(container, "name"), name);
        }
    }
}

void check_for_trainer(const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->job;
    check_inputs_for_children(tree_get(job->object, "spec"), faults);
    if (composition->pinned || !uses_older_dialect(job->object))
        return;
    const struct job *by_trainer = job_as_planned(job, NULL);
    list_each (const struct role, role, &by_trainer->roles)
        check_older_dialect(role, composition->merge.merged->roles.items[role_index], faults);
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
