#include "merge/stages.h"

static json_t *describe(const struct slot *slot, const struct offer *offer)
{
    return json_pack("{s:O?, s:s, s:s*, s:O*}", "value", setting_shown(slot->setting, offer->value),
                     "source", entry_name(offer->entry), "reason", offer->left_out, "joined",
                     offer->joins && !offer->left_out ? json_true() : NULL);
}

/* Every source of node terms that is not left out has its say, so none is beaten. */
static json_t *explain_terms(const struct slot *slot)
{
    struct list sources = { 0 };
    list_each (const struct offer, offer, &slot->offers)
        if (!offer->left_out)
            list_add(&sources, entry_name(offer->entry));
    return json_pack("{s:O?, s:s}", "value", slot->value, "source", text_listing(&sources));
}

static json_t *explain_slot(const struct ballot *ballot, const struct slot *slot)
{
    bool terms = field_form(slot->setting->field) == FORM_TERMS;
    json_t *beaten = json_array();
    list_each (const struct offer, offer, &slot->offers)
        if (terms ? offer->left_out != NULL : offer != slot->winner && !offer->binds_only)
            json_array_append_new(beaten, describe(slot, offer));
    if (!slot->winner && json_array_size(beaten) == 0)
        return NULL;
    json_t *value = json_pack("{s:s}", "field", slot_name(ballot, slot));
    if (slot->winner)
        json_object_update(value, terms ? explain_terms(slot) : describe(slot, slot->winner));
    json_object_set(value, "value", setting_shown(slot->setting, slot->value));
    json_object_set(value, "beat", beaten);
    return value;
}

json_t *explain_ballot(const struct ballot *ballot)
{
    json_t *values = json_array();
    for (enum field_id id = 0; id < FIELD_COUNT; id++)
        list_each (const struct slot, slot, &ballot->slots[id].values)
            json_array_append(values, explain_slot(ballot, slot));
    return values;
}

json_t *explain_role(const struct role_merge *role)
{
    json_t *values = json_array();
    struct list ballots = ballots_of(role);
    list_each (const struct ballot, ballot, &ballots)
        json_array_extend(values, explain_ballot(ballot));
    json_array_extend(values, role->absent);
    return json_pack("{s:s, s:O}", "role", role->role->name, "values", values);
}
