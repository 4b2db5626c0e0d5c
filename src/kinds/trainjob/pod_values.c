/* What the Pod step is left to write on a TrainJob's Pods, since Trainer would not. */
#include "compose/entries.h"
#include "compose/resolve.h"
#include "kinds/trainjob.h"
#include "merge/stages.h"
#include "workload/requests.h"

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
        return terms_beyond_controller(ballot, slot);
    if (!slot->winner)
        return NULL;
    if (slot->winner->entry->source->level == LEVEL_ENFORCED)
        return slot->value;
    if (trainer_replaces(field)) {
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

json_t *pod_values(const struct role_merge *role)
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

static bool is_toleration(const struct field *field)
{
    return field_id(field) == FIELD_TOLERATIONS;
}

/* In every other kind the controller writes these over the template's, and it relies on them. */
static void restore_identity(json_t *draft, const json_t *pod, const char *map)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (tree_get(pod, "metadata", map), key, value)
        if (text_starts_with(key, JOBSET_PREFIX) || text_starts_with(key, BATCH_PREFIX) ||
            text_among(key, labels_of_a_job))
            tree_put(draft, KEYS("metadata", map, key), value);
}

/* The submit made sure of a request that the runtime gives the Pod. So one that is too small now
 * was derived from the old containers, and the API server derives it again. */
static void drop_stale_requests(json_t *draft, const json_t *pod)
{
    const char *resource = NULL;
    json_t *request = NULL;
    json_object_foreach (tree_get(pod, "spec", "resources", "requests"), resource, request)
        if (tree_get(pod, "spec", "resources", "limits") &&
            quantity_compare(containers_request(tree_get(draft, "spec"), resource),
                             amount_of(request)) > 0)
            tree_put(draft, KEYS("spec", "resources", "requests", resource), NULL);
}

json_t *with_pod_values(const struct job *job, const char *role, const struct override *values,
                        json_t *pod)
{
    struct list entries = { 0 };
    /* Trainer lets each entry's tolerations wipe those before it. */
    struct list overrides = overrides_only_of(native_overrides(job), is_toleration);
    entries_add(&entries, &overrides, (struct entry){ .source = source_new(LEVEL_OVERRIDE, NULL) });
    if (values)
        entry_add(&entries, values, (struct entry){ .source = source_new(LEVEL_OWN, NULL) });

    struct job alone = { .kind = job->kind };
    list_add(&alone.roles, &(struct role){ .name = role, .template = pod });
    const struct role *merged = merge_plainly(&alone, resolve(&entries, &alone))->roles.items[0];
    json_t *draft = tree_draft(merged->template);
    restore_identity(draft, pod, "labels");
    restore_identity(draft, pod, "annotations");
    drop_stale_requests(draft, pod);
    /* These were derived from the old class. The API server derives them again, and calls us again.
     */
    if (!tree_equal(tree_get(draft, "spec", "priorityClassName"),
                    tree_get(pod, "spec", "priorityClassName"))) {
        tree_put(draft, KEYS("spec", "priority"), NULL);
        tree_put(draft, KEYS("spec", "preemptionPolicy"), NULL);
    }
    return draft;
}
