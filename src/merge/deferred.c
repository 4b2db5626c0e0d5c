/* The values that cannot go into a job's templates, as its plan keeps them. */
#include "json/tree.h"
#include "merge/stages.h"

static json_t *marked_first(json_t *item)
{
    json_t *marked = tree_draft(item);
    tree_put(marked, KEYS("position"), json_string("First"));
    return marked;
}

static json_t *values_of(const struct ballot *ballot,
                         json_t *(*pick)(const struct ballot *ballot, const struct slot *slot))
{
    json_t *values = json_object();
    for (enum field_id id = 0; id < FIELD_COUNT; id++) {
        list_each (const struct slot, slot, &ballot->slots[id].values) {
            json_t *value = pick(ballot, slot);
            if (value)
                write_new_value(values, slot->setting,
                                goes_first(slot) ? marked_first(value) : value);
        }
    }
    return values;
}

/* An added container can only be kept as ahead of all the template's own, or behind them. One of
 * those with an enforced position may have moved it to the other side. */
static bool goes_ahead(const struct ballot *added, size_t index, const struct list *ballots)
{
    if (!added->role->has_bound_positions ||
        !merge_spend(added->role->merge, ballots->count / PAIRS_PER_STEP))
        return added->first;
    list_each (const struct ballot, own, ballots)
        if (own->init && !own->added_by && (own_index < index) == added->first)
            return !added->first;
    return added->first;
}

json_t *picked_values(const struct role_merge *role,
                      json_t *(*pick)(const struct ballot *ballot, const struct slot *slot))
{
    json_t *template = values_of(role->pod, pick);
    json_t *entry = tree_draft(tree_get(template, "spec"));
    tree_put(entry, KEYS("metadata"), tree_get(template, "metadata"));

    struct list ballots = ballots_of(role);
    list_each (const struct ballot, ballot, &ballots) {
        json_t *values = ballot->container ? values_of(ballot, pick) : NULL;
        if (json_object_size(values) == 0)
            continue;
        tree_put(values, KEYS("name"), json_string(ballot->container));
        json_array_append(
            tree_edit_array(entry, KEYS(ballot->init ? "initContainers" : "containers")),
            ballot->added_by && goes_ahead(ballot, ballot_index, &ballots) ? marked_first(values)
                                                                           : values);
    }
    return entry;
}

static json_t *change_to_a_container(const struct ballot *ballot, const struct slot *slot)
{
    return ballot->container && slot_changes(slot) ? slot->value : NULL;
}

json_t *deferred_values(const struct role_merge *role)
{
    if (role->job->runtime)
        return role->job->kind->hooks.pod_values(role);
    json_t *values = picked_values(role, change_to_a_container);
    return json_object_size(values) > 0 ? values : NULL;
}
