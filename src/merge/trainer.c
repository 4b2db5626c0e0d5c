/* A TrainJob's overrides reach its Pods by way of the Pod step, behind the back of Trainer and of
 * queueing systems. This file holds what that rules out, and what the Pod step is left to write. */
#include "base/tree.h"
#include "merge/stages.h"

#include <string.h>

static void screen_resources(const struct ballot *container, const struct slot *slot)
{
    bool modest = text_among(slot->setting->leaf, KEYS("cpu", "memory", "ephemeral-storage"));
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
        slot_fault(container, slot, enforced->entry->source->policy,
                   enforced->entry->source->level == LEVEL_WARNED,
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

/* Where a volume or a variable gets its content: "emptyDir", "value", "secretKeyRef". */
static const char *content_source(json_t *item)
{
    json_t *holder = tree_get(item, "valueFrom") ? tree_get(item, "valueFrom") : item;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (holder, key, value)
        if (json_is_object(value) || (strcmp(key, "value") == 0 && json_string_length(value) > 0))
            return key;
    return NULL;
}

/* Trainer merges two items of one name field by field, and no Pod may have both sources. */
static void screen_mixed_sources(const struct ballot *ballot, const struct slot *slot)
{
    const char *in_runtime = content_source(slot->present);
    list_each (const struct offer, offer, &slot->offers) {
        const char *in_entry = content_source(offer->value);
        if (offer->entry->native && offer->entry->source->level == LEVEL_OVERRIDE && in_runtime &&
            in_entry && !text_equal(in_runtime, in_entry))
            slot_fault(ballot, slot, NULL, false,
                       "the runtime gives it %s and %s gives it %s; Trainer would keep both, so "
                       "replace it through trainhook.io/pod-spec-overrides instead",
                       in_runtime, entry_name(offer->entry), in_entry);
    }
}

void screen_for_trainer(struct ballot *ballot)
{
    list_each (const struct slot, slot, &ballot->slots[FIELD_RESOURCES].values)
        screen_resources(ballot, slot);
    list_each (const struct slot, slot,
               &ballot->slots[ballot->container ? FIELD_ENV : FIELD_VOLUMES].values)
        screen_mixed_sources(ballot, slot);
}

static bool trainer_produces(const struct ballot *ballot, const struct slot *slot)
{
    const struct offer *last = NULL;
    list_each (const struct offer, offer, &slot->offers)
        if (applies_without_trainhook(ballot, offer) &&
            (!last || offer->entry->source->level >= last->entry->source->level))
            last = offer;
    return last && setting_values_equal(slot->setting, last->value, slot->value);
}

/* An enforced value is always kept, so that no later edit of the job can take it away. So is an
 * item of a list that Trainer replaces whole, unless a native entry has it. */
static json_t *value_to_keep(const struct ballot *ballot, const struct slot *slot)
{
    const struct field *field = slot->setting->field;
    if (field->form == FORM_TERMS)
        return terms_beyond_trainer(ballot, slot);
    if (!slot->winner)
        return NULL;
    bool replaced_whole =
        field_id(field) == FIELD_TOLERATIONS || (field->form == FORM_ITEMS && !field->identity);
    if (slot->winner->entry->source->level == LEVEL_ENFORCED)
        return slot->value;
    if (replaced_whole && !ballot->container) {
        list_each (const struct offer, offer, &slot->offers)
            if (!applies_without_trainhook(ballot, offer))
                return slot->value;
        return NULL;
    }
    return trainer_produces(ballot, slot) ? NULL : slot->value;
}

static json_t *marked_first(json_t *item)
{
    json_t *marked = tree_draft(item);
    tree_put(marked, KEYS("position"), json_string("First"));
    return marked;
}

static json_t *values_to_keep(const struct ballot *ballot)
{
    json_t *values = json_object();
    for (enum field_id id = 0; id < FIELD_COUNT; id++) {
        list_each (const struct slot, slot, &ballot->slots[id].values) {
            json_t *value = value_to_keep(ballot, slot);
            if (value)
                write_new_value(values, slot->setting,
                                goes_first(slot) ? marked_first(value) : value);
        }
    }
    return values;
}

/* Any entry that comes later, such as Kueue's, wipes the runtime's tolerations. */
static void keep_runtime_tolerations(const struct ballot *pod, json_t *values)
{
    const struct field *field = &fields[FIELD_TOLERATIONS];
    array_each (toleration, field_value(field, pod->original)) {
        const struct slot *slot =
            table_get(&pod->slots[FIELD_TOLERATIONS], field_item_id(field, toleration));
        if (!slot)
            json_array_append(tree_edit_array(values, field->path), toleration);
    }
}

json_t *resolved_values(const struct role_merge *role)
{
    json_t *template = values_to_keep(role->pod);
    keep_runtime_tolerations(role->pod, template);
    json_t *entry = tree_draft(tree_get(template, "spec"));
    tree_put(entry, KEYS("metadata"), tree_get(template, "metadata"));

    struct list ballots = ballots_of(role);
    list_each (const struct ballot, ballot, &ballots) {
        json_t *values = ballot->container ? values_to_keep(ballot) : NULL;
        if (json_object_size(values) == 0)
            continue;
        tree_put(values, KEYS("name"), json_string(ballot->container));
        json_array_append(
            tree_edit_array(entry, KEYS(ballot->init ? "initContainers" : "containers")),
            ballot->first ? marked_first(values) : values);
    }
    return entry;
}
