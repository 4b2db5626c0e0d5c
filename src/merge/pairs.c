/* The API server rejects some values in pairs, such as a request above its limit. A default, or
 * what a Warn policy enforces, must not cost a job its Pods, so it gives way. */
#include "base/quantity.h"
#include "json/tree.h"
#include "merge/stages.h"
#include "schema/resources.h"

/* The offer that will win a leaf of the container, even if only the template has a say. */
static struct offer winning_leaf(const struct ballot *container, enum field_id id,
                                 const char *member, const char *leaf)
{
    const struct slot *slot =
        table_get(&container->slots[id], leaf ? text_format("%s.%s", member, leaf) : member);
    const struct offer *offer =
        slot ? slot_strongest(slot, LEVEL_INHERITED, LEVEL_ENFORCED, NULL) : NULL;
    const struct offer *jobs = offer && only_warns(offer) ? slot_own_offer(slot) : NULL;
    if (jobs)
        return *jobs;
    json_t *own = tree_get(field_value(&fields[id], container->original), member, leaf);
    return offer ? *offer : (struct offer){ own, .entry = &container->role->template };
}

static bool gives_way(const struct offer *offer, const struct offer *other)
{
    const struct source *source = offer->entry->source;
    const struct source *rival = other->entry->source;
    if (source->level == LEVEL_WARNED && rival->level != LEVEL_WARNED)
        return !source_is_default(rival);
    return (source_is_default(source) || source->level == LEVEL_WARNED) &&
           source_compare(source, rival) < 0;
}

/* Where the job has a value of its own, that stays, and the decision warns of it. */
static void leave_out(const struct ballot *container, const struct slot *slot, struct offer *offer,
                      bool job_has_own, const char *reason)
{
    if (source_is_default(offer->entry->source))
        offer->left_out = reason;
    else if (!job_has_own && !offer->binds_only)
        slot_disallow(container, slot, offer, reason);
}

static bool go_together(const struct setting *setting, const json_t *value, const json_t *other)
{
    bool is_limit = text_equal(setting->member, "limits");
    struct quantity request;
    struct quantity limit;
    return !quantity_read(is_limit ? other : value, &request) ||
           !quantity_read(is_limit ? value : other, &limit) ||
           request_suits_limit(setting->leaf, request, limit);
}

static void screen_resource(const struct ballot *container, const struct slot *slot, bool defaults)
{
    const struct setting *setting = slot->setting;
    const char *member = text_equal(setting->member, "limits") ? "requests" : "limits";
    const struct offer other = winning_leaf(container, FIELD_RESOURCES, member, setting->leaf);
    bool job_has_own = slot_own_offer(slot) != NULL;
    list_each (struct offer, offer, &slot->offers)
        if (source_is_default(offer->entry->source) == defaults && gives_way(offer, &other) &&
            !go_together(setting, offer->value, other.value))
            leave_out(container, slot, offer, job_has_own,
                      resource_is_exact(setting->leaf) ? "the request would differ from the limit"
                                                       : "the request would be above the limit");
}

static void screen_escalation(const struct ballot *container)
{
    const struct slot *slot =
        table_get(&container->slots[FIELD_SECURITY], "allowPrivilegeEscalation");
    if (!slot)
        return;
    const struct offer privileged = winning_leaf(container, FIELD_SECURITY, "privileged", NULL);
    const struct offer added = winning_leaf(container, FIELD_SECURITY, "capabilities", "add");
    bool administers = tree_has_text(added.value, "CAP_SYS_ADMIN");
    bool job_has_own = slot_own_offer(slot) != NULL;
    list_each (struct offer, offer, &slot->offers)
        if (json_is_false(offer->value) &&
            ((tree_true(privileged.value) && gives_way(offer, &privileged)) ||
             (administers && gives_way(offer, &added))))
            leave_out(container, slot, offer, job_has_own, "the container is privileged");
}

void screen_pairs(const struct ballot *container)
{
    /* Defaults come last, so that they give way only to what stays. */
    for (int defaults = 0; defaults <= 1; defaults++)
        list_each (const struct slot, slot, &container->slots[FIELD_RESOURCES].values)
            if (slot->setting->leaf)
                screen_resource(container, slot, defaults);
    screen_escalation(container);
}
