#include "json/tree.h"
#include "merge/stages.h"
#include "policy/version.h"

static void screen_reserved_variables(const struct ballot *container)
{
    const struct container_place place = place_of(container);
    list_each (const struct slot, slot, &container->slots[FIELD_ENV].values) {
        if (!controller_sets(&place, slot->setting->id))
            continue;
        list_each (struct offer, offer, &slot->offers)
            if (!applies_without_trainhook(container, offer))
                slot_disallow(container, slot, offer, "the job's controller sets that variable");
    }
}

static void screen_reserved_labels(const struct ballot *pod)
{
    list_each (const struct slot, slot, &pod->slots[FIELD_LABELS].values) {
        if (pod->role->merge->version < SINCE_ALL_CLASHES ||
            !text_among(slot->setting->id, pod->role->job->kind->reserved_labels))
            continue;
        list_each (struct offer, offer, &slot->offers)
            if (offer->entry->source->policy)
                slot_disallow(pod, slot, offer, "Kubernetes sets that label");
    }
}

/* What an earlier pass copied now counts as the job's own, also when the original has changed. */
static void screen_inherited_image(const struct ballot *container)
{
    const struct slot *slot = table_get(&container->slots[FIELD_IMAGE], "");
    const struct offer *copy =
        slot ? slot_strongest(slot, LEVEL_INHERITED, LEVEL_INHERITED, NULL) : NULL;
    const struct offer *kept =
        copy ? slot_strongest(slot, LEVEL_DEFAULT, LEVEL_ENFORCED, NULL) : NULL;
    if (!kept || tree_equal(kept->value, copy->value))
        return;
    bool pinned = kept->entry->source->level == LEVEL_PINNED;
    list_each (const struct offer, offer, &slot->offers)
        if (offer != kept && tree_equal(offer->value, kept->value))
            return;
    if (pinned || kept->entry == &container->role->template)
        slot_report(container, slot, kept->entry,
                    FAULT("staleCopy", .value = copy->value, .warning = !pinned),
                    "is %s, but the main container has %s; %s", tree_show(kept->value),
                    tree_show(copy->value),
                    pinned ? "delete the job and submit it again to change that"
                           : "change both, or remove this container to have it made again");
}

void screen_container(struct ballot *container)
{
    screen_inherited_image(container);
    screen_reserved_variables(container);
    screen_mounts(container);
    screen_resources(container);
}

void screen_pod(struct ballot *pod)
{
    screen_reserved_labels(pod);
    screen_volumes(pod);
    screen_resources(pod);
}
