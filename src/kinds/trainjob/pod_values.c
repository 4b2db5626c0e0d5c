/* What a TrainJob's plan keeps for its Jobs, since Trainer would not produce it. */
#include "kinds/trainjob.h"
#include "merge/provenance.h"
#include "merge/stages.h"

static bool has_a_say(const struct ballot *ballot, const struct slot *slot)
{
    list_each (const struct offer, offer, &slot->offers)
        if (!applies_without_trainhook(ballot, offer) && offer_stands(slot, offer))
            return true;
    return false;
}

static bool is_enforced(const struct slot *slot)
{
    list_each (const struct offer, offer, &slot->offers)
        if (offer->entry->source->level == LEVEL_ENFORCED && offer_stands(slot, offer))
            return true;
    return false;
}

/* An enforced value is always kept, so that no later edit of the job can take it away. So is an
 * item of a list that Trainer replaces whole, unless a native entry has it, and a resource, which
 * Trainer produces only from the second pass on. */
static json_t *value_to_keep(const struct ballot *ballot, const struct slot *slot)
{
    const struct field *field = slot->setting->field;
    if (field_form(field) == FORM_TERMS)
        return terms_beyond_controller(ballot, slot);
    if (!slot->winner || flux_wraps(ballot, field))
        return NULL;
    if (is_enforced(slot))
        return slot->value;
    if (trainer_replaces(field) ||
        (field_id(field) == FIELD_RESOURCES && takes_resources_per_node(ballot)))
        return has_a_say(ballot, slot) ? slot->value : NULL;
    return slot_needs_trainhook(ballot, slot) ? slot->value : NULL;
}

json_t *pod_values(const struct role_merge *role)
{
    json_t *values = picked_values(role, value_to_keep);
    /* Any entry that comes later, such as Kueue's, wipes the runtime's tolerations. */
    const struct field *field = &fields[FIELD_TOLERATIONS];
    array_each (toleration, field_value(field, role->pod->original))
        if (!table_get(&role->pod->slots[FIELD_TOLERATIONS], field_item_id(field, toleration)))
            json_array_append(tree_edit_array(values, KEYS("tolerations")), toleration);
    return values;
}
