/* Values that must stay as the job has them, such as resources that a queue has counted. */
#include "json/tree.h"
#include "merge/stages.h"
#include "policy/version.h"
#include "workload/requests.h"

/* The offer that the Pod would have without trainhook, or NULL. */
static const struct offer *offer_without_trainhook(const struct ballot *ballot,
                                                   const struct slot *slot)
{
    const struct offer *last = NULL;
    list_each (const struct offer, offer, &slot->offers)
        if (applies_without_trainhook(ballot, offer) &&
            (!last || offer->entry->source->level >= last->entry->source->level))
            last = offer;
    return last;
}

bool slot_needs_trainhook(const struct ballot *ballot, const struct slot *slot)
{
    const struct offer *given = offer_without_trainhook(ballot, slot);
    return slot->winner &&
           !(given && setting_values_equal(slot->setting, given->value, slot->value));
}

/* Against a value that the job has, a policy's loses or conflicts as ever. */
static bool would_change(const struct slot *slot, const struct offer *given,
                         const struct offer *offer)
{
    const struct source *source = offer->entry->source;
    return !given || (!source->policy && source->level >= given->entry->source->level &&
                      !setting_values_equal(slot->setting, given->value, offer->value));
}

void keep_as_given(const struct ballot *ballot, const struct slot *slot, obstacle_finder *find)
{
    const struct offer *given = offer_without_trainhook(ballot, slot);
    const struct offer *enforced = slot_strongest(slot, LEVEL_WARNED, LEVEL_ENFORCED, NULL);
    list_each (struct offer, offer, &slot->offers) {
        if (offer->left_out || applies_without_trainhook(ballot, offer) ||
            !would_change(slot, given, offer))
            continue;
        const struct source *source = offer->entry->source;
        const char *obstacle = offer->left_out = find(ballot, slot, offer);
        if (obstacle && source->level == LEVEL_OVERRIDE)
            slot_disallow(ballot, slot, offer, obstacle);
        else if (obstacle && offer == enforced && source->policy && offer->value)
            slot_report(ballot, slot, offer->entry, FAULT("enforced", .warning = only_warns(offer)),
                        "the job lacks it, but %s requires %s, and trainhook cannot add it: %s",
                        entry_name(offer->entry), slot_show(slot, offer->value), obstacle);
    }
}

static bool is_sidecar(const struct ballot *container)
{
    const struct slot *slot = table_get(&container->slots[FIELD_RESTART_POLICY], "");
    return slot && slot_strongest(slot, LEVEL_DEFAULT, LEVEL_ENFORCED, NULL);
}

/* An init container ends before the main one starts, so up to its request it adds nothing. */
static bool adds_nothing(const struct ballot *container, const struct slot *slot,
                         const struct offer *offer)
{
    const struct ballot *main = container->role->main;
    const char *resource = slot->setting->leaf;
    if (!container->added_by || !main || !resource || is_sidecar(container))
        return false;
    const json_t *request =
        tree_get(main->result, "resources", request_is_among(main->result, resource), resource);
    return offer->entry->source->level == LEVEL_INHERITED ||
           quantity_compare(amount_of(offer->value), amount_of(request)) <= 0;
}

/* With a runtime, the containers that the manager adds are added anew on the worker. */
static bool came_with_the_copy(const struct ballot *container, const struct slot *slot,
                               const struct offer *offer)
{
    const struct role_merge *role = container->role;
    const json_t *copied =
        tree_find(tree_get(role->job->copied_values, role->role->name, "initContainers"), "name",
                  container->container);
    return container->added_by &&
           setting_values_equal(
               slot->setting, offer->value,
               tree_get(copied, "resources", slot->setting->member, slot->setting->leaf));
}

static const char *obstacle_to_resource(const struct ballot *container, const struct slot *slot,
                                        const struct offer *offer)
{
    const struct job *job = container->role->job;
    if (adds_nothing(container, slot, offer))
        return NULL;
    if (job->mirror && !came_with_the_copy(container, slot, offer))
        return "the manager's queue has counted the job without it";
    if (job->wrapped && container->role->merge->version >= SINCE_APP_WRAPPERS)
        return "a queue counts only what the AppWrapper's template asks for";
    return job->kind->hooks.why_uncounted ? job->kind->hooks.why_uncounted(container, slot, offer)
                                          : NULL;
}

static const char *obstacle_on_the_pod(const struct ballot *pod, const struct slot *slot,
                                       const struct offer *offer)
{
    (void)slot, (void)offer;
    const struct job *job = pod->role->job;
    return job_defers_values(job) || job->wrapped ? "a queue would not count it" : NULL;
}

void screen_resources(const struct ballot *ballot)
{
    list_each (const struct slot, slot, &ballot->slots[FIELD_RESOURCES].values)
        keep_as_given(ballot, slot, obstacle_to_resource);
    for (enum field_id id = FIELD_POD_RESOURCES; id <= FIELD_OVERHEAD; id++)
        list_each (const struct slot, slot, &ballot->slots[id].values)
            keep_as_given(ballot, slot, obstacle_on_the_pod);
}
