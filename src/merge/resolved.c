/* What the Pod step is left to write on a TrainJob's Pods, since Trainer would not. */
#include "merge/stages.h"
#include "policy/native.h"
#include "json/tree.h"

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
    if (field_form(field) == FORM_TERMS)
        return terms_beyond_trainer(ballot, slot);
    if (!slot->winner)
        return NULL;
    if (slot->winner->entry->source->level == LEVEL_ENFORCED)
        return slot->value;
    if (trainer_replaces(field_id(field))) {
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
