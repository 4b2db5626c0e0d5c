#include "base/arena.h"
#include "merge/stages.h"

static void report_tie(const struct ballot *ballot, const struct slot *slot,
                       const struct offer *one, const struct offer *other)
{
    slot_report(ballot, slot, one->entry,
                FAULT("conflict", .value = json_pack("[O?, O?]", one->value, other->value),
                      .warning = only_warns(one)),
                "%s sets %s, but %s sets %s with equal precedence", entry_name(one->entry),
                slot_show(slot, one->value), entry_name(other->entry),
                slot_show(slot, other->value));
}

/* `found` is NULL where the job lacks the value. */
static void report_breach(const struct ballot *ballot, const struct slot *slot, const char *what,
                          json_t *found, const struct offer *enforced)
{
    bool pinned = enforced->entry->source->level == LEVEL_PINNED;
    slot_report(ballot, slot, enforced->entry,
                FAULT("enforced", .value = found, .warning = only_warns(enforced)),
                "%s %s, but %s requires %s%s", what, found ? slot_show(slot, found) : "it",
                entry_name(enforced->entry),
                enforced->value ? slot_show(slot, enforced->value) : "it to be unset",
                pinned ? "; delete the job and submit it again to change that" : "");
}

/* The strongest offer of these levels. With a tie it reports that, and sets `tied`. */
static const struct offer *contest(const struct ballot *ballot, const struct slot *slot,
                                   enum level lowest, enum level highest, bool *tied)
{
    const struct offer *rival = NULL;
    const struct offer *strongest = slot_strongest(slot, lowest, highest, &rival);
    if (!rival)
        return strongest;
    report_tie(ballot, slot, strongest, rival);
    *tied |= !only_warns(strongest);
    return NULL;
}

/* An override that agrees with the policy proves nothing about the template that gets stored. */
static void verify(const struct ballot *ballot, const struct slot *slot,
                   const struct offer *enforced)
{
    if (ballot->added_by || setting_values_equal(slot->setting, slot->present, enforced->value))
        return;
    if (!setting_values_equal(slot->setting, slot->present, NULL))
        report_breach(ballot, slot, "the job has", slot->present, enforced);
    else if (!enforced->binds_only)
        report_breach(ballot, slot, "the job lacks", NULL, enforced);
}

/* The offer, with the items that are joined to it by sources at least as strong. */
static const struct offer *as_demanded(const struct slot *slot, const struct offer *enforced)
{
    json_t *value = with_joined_items(slot, enforced->value, enforced->entry->source);
    if (value == enforced->value)
        return enforced;
    struct offer *demand = memcpy(arena_make(struct offer), enforced, sizeof *enforced);
    demand->value = value;
    return demand;
}

static bool meets(const struct slot *slot, const struct offer *own, const struct offer *demand)
{
    return setting_values_equal(slot->setting, with_joined_items(slot, own->value, NULL),
                                demand->value) ||
           setting_values_equal(slot->setting,
                                with_joined_items(slot, own->value, demand->entry->source),
                                demand->value);
}

static const struct offer *winner_of(const struct ballot *ballot, const struct slot *slot)
{
    bool tied = false;
    const struct offer *own = contest(ballot, slot, LEVEL_JOB_WIDE, LEVEL_OWN, &tied);
    const struct offer *enforced = contest(ballot, slot, LEVEL_WARNED, LEVEL_ENFORCED, &tied);
    if (tied)
        return NULL;
    if (!enforced)
        return own ? own : contest(ballot, slot, LEVEL_INHERITED, LEVEL_DEFAULT, &tied);
    const struct offer *rival = managers_rival(slot, enforced);
    if (rival) {
        report_tie(ballot, slot, enforced, rival);
        return NULL;
    }
    const struct offer *demand = as_demanded(slot, enforced);
    if (own && !meets(slot, own, demand)) {
        report_breach(ballot, slot, text_format("%s sets", entry_name(own->entry)),
                      only_warns(enforced) ? with_joined_items(slot, own->value, NULL) : own->value,
                      demand);
        return only_warns(enforced) ? own : NULL;
    }
    if (ballot->role->merge->verify)
        verify(ballot, slot, demand);
    return enforced->binds_only && !slot->displaced ? own : enforced;
}

static void verify_presence(const struct ballot *container)
{
    const struct entry *entry = container->added_by;
    const struct policy *policy = entry->source->policy;
    if (!source_is_enforced(entry->source) || !policy)
        return;
    report(&container->role->faults,
           FAULT("enforced", .role = container->role->role->name,
                 .field = text_format("initContainers[%s]", container->container),
                 .source = entry_name(entry), .policy = policy->title,
                 .warning = policy->warn_only),
           "the job lacks it, but %s requires it", entry_name(entry));
}

void decide(struct ballot *ballot)
{
    if (ballot->added_by && ballot->role->merge->verify)
        verify_presence(ballot);
    for (enum field_id id = 0; id < FIELD_COUNT; id++) {
        list_each (struct slot, slot, &ballot->slots[id].values) {
            if (field_form(&fields[id]) == FORM_TERMS) {
                narrow_terms(ballot, slot);
                continue;
            }
            screen_joins(ballot, slot);
            slot->winner = winner_of(ballot, slot);
            slot->value = slot->winner ? slot->winner->value : NULL;
            join_items(ballot, slot);
        }
    }
}
