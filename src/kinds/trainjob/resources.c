/* A queue counts what Trainer would make of a TrainJob. So resources go into
 * spec.trainer.resourcesPerNode, and those that cannot are left out. */
#include "schema/resources.h"
#include "kinds/trainjob.h"
#include "merge/stages.h"
#include "schema/shapes.h"

#define PER_NODE KEYS("spec", "trainer", "resourcesPerNode")
#define SHARED "the launcher and the nodes share spec.trainer.resourcesPerNode"

static json_t *resources_of(const json_t *spec)
{
    return tree_get(tree_find(tree_get(spec, "containers"), "name", TRAINER), "resources");
}

static bool same_resources(json_t *a, json_t *b)
{
    return shape_equal(shape_inside(&container_shape, "resources"), a, b);
}

/* From 2.3 on, Trainer passes over that field in a runtime with no mlPolicy. */
bool takes_resources_per_node(const struct ballot *container)
{
    const struct role_merge *role = container->role;
    return !container->init && text_equal(container->container, TRAINER) &&
           is_a_node(role->job, role->role) && tree_get(role->job->runtime, "spec", "mlPolicy");
}

static bool suits_every_node(const struct role_merge *role, const struct entry *entry)
{
    /* With the steps used up, the job has been refused. */
    if (!merge_spend(role->merge, role->job->roles.count))
        return true;
    json_t *own = resources_of(tree_get(role->role->template, "spec"));
    list_each (const struct role, other, &role->job->roles)
        if (is_a_node(role->job, other) &&
            (!override_applies_to(entry->override, other) ||
             !same_resources(own, resources_of(tree_get(other->template, "spec")))))
            return false;
    return true;
}

const char *why_uncounted(const struct ballot *container, const struct slot *slot,
                          const struct offer *offer)
{
    if (container->added_by)
        return resource_is_basic(slot->setting->leaf)
                   ? NULL
                   : "queues count only the trainer's devices, so an added init container may ask "
                     "for no more, and a sidecar for none";
    if (!takes_resources_per_node(container))
        return "queues would not count it, since spec.trainer.resourcesPerNode does not reach this "
               "container; set it in the runtime";
    if (!suits_every_node(container->role, offer->entry))
        return SHARED ", so the runtime and the entry must treat them alike";
    return NULL;
}

/* Whether the trainer ends with other resources than Trainer would give it by itself. */
static bool is_changed(const struct ballot *trainer)
{
    list_each (const struct slot, slot, &trainer->slots[FIELD_RESOURCES].values)
        if (slot_needs_trainhook(trainer, slot))
            return true;
    return false;
}

/* Whole, since before 2.3 it replaces the runtime's. */
void put_resources_per_node(json_t *draft, const struct merge *merge, struct faults *faults)
{
    json_t *whole = NULL;
    bool changed = false;
    bool alike = true;
    list_each (const struct role_merge, role, &merge->roles) {
        const struct ballot *trainer = table_get(&role->containers, TRAINER);
        if (!trainer || !takes_resources_per_node(trainer))
            continue;
        json_t *merged = tree_draft(tree_get(trainer->result, "resources"));
        /* The Pod's resourceClaims come with the child's values, and so must their uses. */
        json_t *claims = tree_get(tree_at(draft, PER_NODE), "claims");
        tree_put(merged, KEYS("claims"),
                 claims ? claims : tree_get(trainer->original, "resources", "claims"));
        changed |= is_changed(trainer);
        alike &= !whole || same_resources(whole, merged);
        whole = merged;
    }
    if (changed && !alike)
        report(faults, FAULT("conflict", .field = "resources"),
               SHARED ", but would get different ones");
    else if (changed)
        tree_put(draft, PER_NODE, whole);
}

void take_resources_per_node(json_t *draft, const struct plan *plan)
{
    const char *role = NULL;
    const char *resource = NULL;
    json_t *values = NULL;
    json_t *amount = NULL;
    json_object_foreach (plan->version >= SINCE_OWN_RESOURCES ? plan->pods : NULL, role, values)
        for (const char *const *side = KEYS("requests", "limits"); *side; side++)
            json_object_foreach (tree_get(resources_of(values), *side), resource, amount)
                if (tree_get(tree_at(draft, PER_NODE), *side, resource))
                    tree_put(tree_edit_object(draft, PER_NODE), KEYS(*side, resource), NULL);
}

static bool plans_resources(const struct plan *plan)
{
    const char *role = NULL;
    json_t *values = NULL;
    json_object_foreach (plan->pods, role, values)
        if (tree_get(resources_of(values), "requests") || tree_get(resources_of(values), "limits"))
            return plan->version >= SINCE_OWN_RESOURCES;
    return false;
}

void keep_resources_per_node(const struct update *update)
{
    json_t *stored = tree_at(update->old, PER_NODE);
    json_t *sent = tree_at(update->job.object, PER_NODE);
    if (!stored)
        return;
    json_t *kept = sent;
    if (plans_resources(update->plan)) {
        kept = json_deep_copy(stored);
        json_object_update_recursive(kept, sent);
    }
    /* Kueue sends 1 back as "1", and to the CRD that is a change of an immutable field. */
    tree_put(update->draft, PER_NODE, same_resources(kept, stored) ? stored : kept);
}
