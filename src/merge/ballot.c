#include "merge/ballot.h"

#include "base/arena.h"
#include "base/syntax.h"
#include "json/tree.h"
#include "workload/names.h"
#include "workload/template.h"

bool merge_spend(struct merge *merge, size_t steps)
{
    if (merge->steps > MERGE_MAX_STEPS)
        return false;
    merge->steps += steps;
    if (merge->steps > MERGE_MAX_STEPS)
        report(merge->faults, FAULT("tooLarge"),
               "too much to merge: roles x containers x override values come to more than %d",
               MERGE_MAX_STEPS);
    return merge->steps <= MERGE_MAX_STEPS;
}

struct ballot *ballot_new(struct role_merge *role, const char *container, bool init,
                          json_t *original)
{
    struct ballot *ballot = arena_make(struct ballot);
    ballot->role = role;
    ballot->container = container;
    ballot->init = init;
    ballot->original = ballot->result = original;
    if (container)
        table_put(init ? &role->init_containers : &role->containers, container, ballot);
    return ballot;
}

static struct fault from_entry(const struct role_merge *role, const struct entry *entry,
                               struct fault fault)
{
    fault.role = role->role->name;
    fault.source = entry_name(entry);
    fault.policy = entry->source->policy ? entry->source->policy->title : NULL;
    return fault;
}

void refuse_entry(struct role_merge *role, const struct entry *entry, const char *code,
                  const char *container, const char *cause)
{
    const struct policy *policy = entry->source->policy;
    const struct fault fault =
        FAULT(code, .value = json_string(container), .warning = policy && policy->warn_only);
    report(&role->faults, from_entry(role, entry, fault), "%s %s", entry_name(entry), cause);
}

void note_absent_container(struct role_merge *role, const struct entry *entry, const char *name,
                           bool init, const char *reason)
{
    if (!role->merge->explain)
        return;
    role->absent = role->absent ? role->absent : json_array();
    json_array_append_new(
        role->absent,
        json_pack("{s:o, s:[{s:s, s:s, s:s}]}", "field",
                  json_sprintf("%s[%s]", init ? "initContainers" : "containers", name), "beat",
                  "value", name, "source", entry_name(entry), "reason", reason));
}

static struct offer *slot_add(struct slot *slot, struct offer offer)
{
    struct offer *copy = arena_make(struct offer);
    *copy = offer;
    list_add(&slot->offers, copy);
    return copy;
}

const char *offer_key(const struct ballot *ballot, const struct slot *slot,
                      const struct offer *offer)
{
    return text_format("%d %s %02d %s %d %p", ballot->init,
                       ballot->container ? ballot->container : "", field_id(slot->setting->field),
                       slot->setting->id, offer->specificity, (const void *)offer->entry);
}

const char *addition_key(const char *container, const struct entry *entry)
{
    return text_format("1 %s %p", container, (const void *)entry);
}

static void yield_if_told(const struct ballot *ballot, const struct slot *slot, struct offer *offer)
{
    const char *reason = tree_text(ballot->role->yielded, offer_key(ballot, slot, offer));
    if (reason && only_warns(offer))
        slot_disallow(ballot, slot, offer, reason);
    else if (reason)
        offer->left_out = reason;
}

void ballot_offer(struct ballot *ballot, const struct setting *setting, struct offer offer)
{
    struct table *slots = &ballot->slots[field_id(setting->field)];
    struct slot *slot = table_get(slots, setting->id);
    if (!slot) {
        slot = arena_make(struct slot);
        slot->setting = setting;
        table_put(slots, setting->id, slot);
    }
    struct offer *added = slot_add(slot, offer);
    if (ballot->role->yielded)
        yield_if_told(ballot, slot, added);
}

/* Of two items with one identity the last counts, as it does for a variable in Kubernetes. */
static void find_items(const struct field *field, json_t *items, const struct table *slots)
{
    array_each (item, items) {
        struct slot *slot = table_get(slots, field_item_id(field, item));
        if (field_id(field) == FIELD_MOUNTS && (!slot || slot->setting->as_spelt))
            slot = table_get(slots, plain_path(tree_text(item, "mountPath")));
        if (slot) {
            slot->present = item;
            slot->position = item_index;
        }
    }
}

/* Applying a manifest again brings back a default that it spells out, and that was replaced. */
static bool is_brought_back(const struct ballot *ballot, const struct slot *slot)
{
    const json_t *stored = ballot->role->stored_template;
    if (ballot->container)
        stored = table_get(&ballot->role->stored_containers, ballot->container);
    return stored && !tree_equal(field_value(slot->setting->field, stored), slot->present);
}

/* Until trainhook has seen a built-in kind here, its defaults are an API server's, not the
 * author's. */
static bool is_server_filled(const struct ballot *ballot, const struct slot *slot)
{
    const struct role_merge *role = ballot->role;
    const struct field *field = slot->setting->field;
    return field->is_server_default && role->job->kind->built_in &&
           field->is_server_default(slot->present, ballot->original) &&
           (!tree_get(role->role->template, "metadata", "labels", LABEL_MANAGED) ||
            role->job->mirror || is_brought_back(ballot, slot));
}

static void open_field(const struct ballot *ballot, const struct field *field,
                       const struct table *slots)
{
    json_t *value = field_value(field, ballot->original);
    if (field_form(field) == FORM_ITEMS)
        find_items(field, value, slots);
    list_each (struct slot, slot, &slots->values) {
        const struct setting *setting = slot->setting;
        if (field_form(field) != FORM_ITEMS)
            slot->present = tree_get(value, setting->member, setting->leaf);
        if (slot->present && !setting_values_equal(setting, slot->present, NULL) &&
            !is_server_filled(ballot, slot))
            slot_add(slot, (struct offer){ slot->present, .entry = &ballot->role->template });
    }
}

void ballot_open(struct ballot *ballot)
{
    for (enum field_id id = 0; id < FIELD_COUNT; id++)
        if (ballot->slots[id].values.count > 0)
            open_field(ballot, &fields[id], &ballot->slots[id]);
}

/* A source's offers are adjacent, so the most specific of each can be found in one pass. */
static void add_contender(struct list *contenders, const struct offer *offer)
{
    const struct source *source = offer->entry->source;
    while (contenders->count > 0) {
        const struct offer *last = contenders->items[contenders->count - 1];
        int order = source_compare(source, last->entry->source);
        if (order == 0 && source == last->entry->source)
            order = offer->specificity - last->specificity;
        if (order < 0)
            return;
        if (order == 0)
            break;
        contenders->count--;
    }
    list_add(contenders, offer);
}

const struct offer *slot_strongest(const struct slot *slot, enum level lowest, enum level highest,
                                   const struct offer **rival)
{
    struct list contenders = { 0 };
    list_each (const struct offer, offer, &slot->offers) {
        enum level level = offer->entry->source->level;
        if (!offer->left_out && !offer->joins && level >= lowest && level <= highest)
            add_contender(&contenders, offer);
    }
    const struct offer *strongest = NULL;
    const struct offer *previous = NULL;
    const struct offer *other = NULL;
    /* Neighbours are compared, so that a long value is read twice at most. */
    list_each (const struct offer, offer, &contenders) {
        if (previous && !setting_values_equal(slot->setting, previous->value, offer->value)) {
            other = offer;
            break;
        }
        if (!strongest || (strongest->binds_only && !offer->binds_only))
            strongest = offer;
        previous = offer;
    }
    if (rival)
        *rival = other;
    return strongest;
}

const char *ballot_name(const struct ballot *container)
{
    return text_format("%s[%s]", container->init ? "initContainers" : "containers",
                       text_printable(container->container, LONGEST_DNS_LABEL));
}

const char *slot_name(const struct ballot *ballot, const struct slot *slot)
{
    if (!ballot->container)
        return setting_name(slot->setting);
    return text_format("%s.%s", ballot_name(ballot), setting_name(slot->setting));
}

const char *slot_show(const struct slot *slot, json_t *value)
{
    return tree_show(setting_shown(slot->setting, value));
}

void slot_report_text(const struct ballot *ballot, const struct slot *slot,
                      const struct entry *entry, struct fault fault, const char *cause)
{
    struct role_merge *role = ballot->role;
    fault = from_entry(role, entry, fault);
    fault.field = slot_name(ballot, slot);
    /* The field alone does not tell the items of a union apart. */
    const char *id = slot->setting->id;
    fault.value = json_pack("[s, O?]", id, fault.value);
    const char *key =
        text_format("%d %s %s %s", fault.warning, fault.role ? fault.role : "", fault.field, id);
    if (json_object_get(role->disputed, key) || json_object_get(role->merge->disputed, key))
        return;
    role->disputed = role->disputed ? role->disputed : json_object();
    json_object_set_nocheck(role->disputed, key, json_true());
    report_text(&role->faults, fault, cause);
}

void slot_disallow(const struct ballot *ballot, const struct slot *slot, struct offer *offer,
                   const char *reason)
{
    const struct policy *policy = offer->entry->source->policy;
    offer->left_out = reason;
    if (offer->entry->source->level == LEVEL_INHERITED)
        return;
    slot_report(ballot, slot, offer->entry, FAULT("disallowed", .warning = policy != NULL),
                "%s sets it, %s %s", entry_name(offer->entry), policy ? "which is skipped:" : "but",
                reason);
}
