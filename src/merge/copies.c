/* How a manager's policies and a worker's meet in a MultiKueue copy. */
#include "merge/stages.h"

static bool is_managers(const struct offer *offer)
{
    return offer->entry->source->policy && offer->entry->source->policy->from_manager;
}

const struct offer *managers_rival(const struct slot *slot, const struct offer *enforced)
{
    struct slot managers = { .setting = slot->setting };
    list_each (const struct offer, offer, &slot->offers)
        if (is_managers(offer))
            list_add(&managers.offers, offer);
    const struct offer *rival = slot_strongest(&managers, LEVEL_ENFORCED, LEVEL_ENFORCED, NULL);
    return rival && !setting_values_equal(slot->setting, rival->value, enforced->value) ? rival
                                                                                        : NULL;
}

static bool has_managers_default(const struct slot *slot)
{
    list_each (const struct offer, offer, &slot->offers)
        if (is_managers(offer) && offer->entry->source->level < LEVEL_ENFORCED &&
            setting_values_equal(slot->setting, offer->value, slot->present))
            return true;
    return false;
}

/* A queue has counted resources, so those stay. Node terms do not compete. */
static bool can_be_displaced(const struct field *field)
{
    enum field_id id = field_id(field);
    return id != FIELD_RESOURCES && id != FIELD_POD_RESOURCES && id != FIELD_OVERHEAD &&
           field_form(field) != FORM_TERMS;
}

static void displace_if_beaten(const struct ballot *ballot, struct slot *slot)
{
    struct offer *own = (struct offer *)slot_own_offer(slot);
    const struct offer *enforced = slot_strongest(slot, LEVEL_WARNED, LEVEL_ENFORCED, NULL);
    slot->displaced = own && own->entry == &ballot->role->template && enforced && enforced->value &&
                      !setting_values_equal(slot->setting, own->value, enforced->value) &&
                      has_managers_default(slot);
    if (slot->displaced)
        own->left_out = "it is the manager's default";
}

void displace_managers_defaults(const struct ballot *ballot)
{
    const struct role_merge *role = ballot->role;
    if (!role->job->mirror || role->job->runtime || role->merge->verify)
        return;
    for (enum field_id id = 0; id < FIELD_COUNT; id++)
        list_each (struct slot, slot, &ballot->slots[id].values)
            if (can_be_displaced(slot->setting->field))
                displace_if_beaten(ballot, slot);
}
