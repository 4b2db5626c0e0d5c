/* Lists that sources add to, rather than compete for: a variable with `join`, and capabilities. */
#include "json/tree.h"
#include "merge/stages.h"

static int strongest_first(const void *a, const void *b)
{
    const struct offer *first = *(void *const *)a;
    const struct offer *second = *(void *const *)b;
    int order = source_compare(second->entry->source, first->entry->source);
    return order || !first->separator ? order : strcmp(first->separator, second->separator);
}

static const char *value_text(const void *offer)
{
    return tree_dump_sorted(((const struct offer *)offer)->value);
}

/* Of struct offer, in an order that no list or name decides. `weakest` may be NULL. */
static struct list joining_offers(const struct slot *slot, const struct source *weakest)
{
    struct list offers = { 0 };
    list_each (const struct offer, offer, &slot->offers)
        if (offer->joins && !offer->left_out &&
            (!weakest || source_compare(offer->entry->source, weakest) >= 0))
            list_add(&offers, offer);
    list_sort_by_text(&offers, strongest_first, value_text);
    return offers;
}

static struct list items_of(json_t *value, const char *separator)
{
    if (separator)
        return text_split(tree_text(value, "value") ? tree_text(value, "value") : "", separator);
    struct list items = { 0 };
    array_each (item, value)
        if (json_is_string(item))
            list_add(&items, json_string_value(item));
    return items;
}

static struct table item_set(json_t *value, const char *separator)
{
    struct table set = { 0 };
    const struct list items = items_of(value, separator);
    list_each (const char, item, &items)
        table_add(&set, item);
    return set;
}

/* The offer's items that `known` lacks, which it then has. */
static struct list new_items(struct table *known, const struct offer *offer)
{
    struct list missing = { 0 };
    const struct list items = items_of(offer->value, offer->separator);
    list_each (const char, item, &items) {
        if (!table_get(known, item))
            list_add(&missing, item);
        table_add(known, item);
    }
    return missing;
}

static bool has_its_items(const struct table *set, const struct offer *offer)
{
    const struct list items = items_of(offer->value, offer->separator);
    list_each (const char, item, &items)
        if (!table_get(set, item))
            return false;
    return true;
}

static json_t *variable_with(const struct slot *slot, json_t *variable, const struct list *items,
                             const char *separator)
{
    struct buffer text = { 0 };
    buffer_add(&text, tree_text(variable, "value") ? tree_text(variable, "value") : "");
    list_each (const char, item, items)
        buffer_format(&text, "%s%s",
                      !text.length || text.bytes[text.length - 1] == *separator ? "" : separator,
                      item);
    json_t *draft = tree_draft(variable);
    tree_put(draft, KEYS("name"), json_string(slot->setting->id));
    tree_put(draft, KEYS("value"), json_string(text.bytes));
    return draft;
}

json_t *with_joined_items(const struct slot *slot, json_t *value, const struct source *weakest)
{
    const struct list offers = joining_offers(slot, weakest);
    /* One with a NUL is left whole, for the rule that refuses it. */
    const json_t *text = tree_get(value, "value");
    if (offers.count == 0 || tree_get(value, "valueFrom") ||
        strlen(tree_whole_text(text)) != json_string_length(text))
        return value;
    const char *separator = ((const struct offer *)offers.items[0])->separator;
    struct table known = item_set(value, separator);
    struct list missing = { 0 };
    list_each (const struct offer, offer, &offers) {
        const struct list more = new_items(&known, offer);
        list_add_all(&missing, &more);
    }
    if (missing.count == 0)
        return value;
    if (separator)
        return variable_with(slot, value, &missing, separator);
    json_t *list = json_array();
    json_array_extend(list, value);
    list_each (const char, item, &missing)
        json_array_append_new(list, json_string(item));
    return list;
}

/* Joined items come last, so one ahead of the value's own is its own too. */
json_t *without_joined_items(const struct slot *slot, json_t *value)
{
    const struct list offers = joining_offers(slot, NULL);
    const char *separator =
        offers.count ? ((const struct offer *)offers.items[0])->separator : NULL;
    struct table joined = { 0 };
    list_each (const struct offer, offer, &offers)
        new_items(&joined, offer);
    struct list items = items_of(offers.count ? value : NULL, separator);
    size_t count = items.count;
    while (items.count > 0 && table_get(&joined, items.items[items.count - 1]))
        items.count--;
    if (items.count == count || items.count == 0)
        return items.count == count ? value : NULL;
    if (separator)
        return variable_with(slot, NULL, &items, separator);
    json_t *list = json_array();
    list_each (const char, item, &items)
        json_array_append_new(list, json_string(item));
    return list;
}

static void leave_out(const struct ballot *ballot, const struct slot *slot, struct offer *offer,
                      const char *reason)
{
    enum level level = offer->entry->source->level;
    offer->left_out = reason;
    if (level == LEVEL_ENFORCED)
        slot_report(ballot, slot, offer->entry, FAULT("enforced"), "%s requires %s in it, but %s",
                    entry_name(offer->entry), slot_show(slot, offer->value), reason);
    else if (level != LEVEL_DEFAULT)
        slot_disallow(ballot, slot, offer, reason);
}

/* An enforced value is exact for all that is weaker. */
static void screen_against_enforced(const struct ballot *ballot, const struct slot *slot,
                                    const struct list *offers, const char *separator)
{
    struct offer *exact = (struct offer *)slot_strongest(slot, LEVEL_WARNED, LEVEL_ENFORCED, NULL);
    if (!exact)
        return;
    const struct source *source = exact->entry->source;
    const struct table set = item_set(with_joined_items(slot, exact->value, source), separator);
    list_each (struct offer, offer, offers) {
        if (offer->left_out || offer->entry->source->policy || has_its_items(&set, offer))
            continue;
        if (!only_warns(exact)) {
            slot_disallow(ballot, slot, offer,
                          text_format("%s requires exactly %s", entry_name(exact->entry),
                                      slot_show(slot, exact->value)));
            continue;
        }
        list_each (struct offer, warned, &slot->offers)
            if (only_warns(warned) && !warned->joins)
                slot_disallow(ballot, slot, warned, "the job joins other items to it");
        return;
    }
}

/* Under Warn, the job's way stays. */
static void screen_warned_separators(const struct ballot *ballot, const struct slot *slot)
{
    const struct list offers = joining_offers(slot, NULL);
    const struct offer *own = NULL;
    list_each (const struct offer, offer, &offers)
        own = own || offer->entry->source->policy ? own : offer;
    list_each (struct offer, offer, &offers)
        if (own && own->separator && only_warns(offer) &&
            !text_equal(offer->separator, own->separator))
            leave_out(ballot, slot, offer, text_format("the job joins by \"%s\"", own->separator));
}

void screen_joins(const struct ballot *ballot, const struct slot *slot)
{
    screen_warned_separators(ballot, slot);
    const struct list offers = joining_offers(slot, NULL);
    const struct offer *strongest = offers.count ? offers.items[0] : NULL;
    if (!strongest || !strongest->separator)
        return;
    list_each (struct offer, offer, &offers)
        if (!text_equal(offer->separator, strongest->separator))
            leave_out(ballot, slot, offer,
                      text_format("%s joins by \"%s\"", entry_name(strongest->entry),
                                  strongest->separator));
    screen_against_enforced(ballot, slot, &offers, strongest->separator);
}

static void verify(const struct ballot *ballot, const struct slot *slot, const struct list *offers)
{
    const char *separator = ((const struct offer *)offers->items[0])->separator;
    const struct table present = item_set(slot->present, separator);
    list_each (const struct offer, offer, offers)
        if (source_is_enforced(offer->entry->source) && !has_its_items(&present, offer))
            slot_report(ballot, slot, offer->entry,
                        FAULT("enforced", .value = slot->present, .warning = only_warns(offer)),
                        "the job has %s, but %s requires %s in it", slot_show(slot, slot->present),
                        entry_name(offer->entry), slot_show(slot, offer->value));
}

void join_items(const struct ballot *ballot, struct slot *slot)
{
    const struct source *winner = slot->winner ? slot->winner->entry->source : NULL;
    json_t *value = winner ? slot->value : slot->present;
    struct list offers = joining_offers(slot, NULL);
    list_each (struct offer, offer, &offers)
        if (winner && source_is_enforced(winner) &&
            source_compare(offer->entry->source, winner) < 0)
            offer->left_out = "the whole value is enforced";
        else if (tree_get(value, "valueFrom"))
            leave_out(ballot, slot, offer, "the variable has a valueFrom, which nothing can join");
    offers = joining_offers(slot, NULL);
    value = offers.count ? with_joined_items(slot, value, NULL) : NULL;
    if (!value)
        return;
    if (ballot->role->merge->verify && !ballot->added_by)
        verify(ballot, slot, &offers);
    slot->winner = winner ? slot->winner : offers.items[0];
    slot->value = value;
}
