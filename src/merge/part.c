/* From a part of a merged role back to the slots that decided it, and its name. */
#include "base/syntax.h"
#include "json/tree.h"
#include "merge/clash.h"

static struct list slots_below(const struct table *slots, const char *member, const char *leaf)
{
    const struct slot *whole = table_get(slots, member);
    if (whole || leaf)
        return list_of(whole ? whole : table_get(slots, text_format("%s.%s", member, leaf)));
    struct list leaves = { 0 };
    list_each (const struct slot, slot, &slots->values)
        if (text_equal(slot->setting->member, member))
            list_add(&leaves, slot);
    return leaves;
}

struct list slots_of(const struct part *part)
{
    bool of_container = part->ballot->container != NULL;
    const char *keys[8] = { 0 };
    const struct field *field = field_under(of_container, part->path);
    if (field && field_form(field) == FORM_ITEMS)
        return list_of(
            table_get(&part->ballot->slots[field_id(field)], field_item_id(field, part->value)));
    size_t depth = 0;
    for (; part->path[depth] && (depth == 0 || (field && field->path[depth])); depth++) {
        keys[depth] = part->path[depth];
        field = field_under(of_container, keys);
    }
    if (!field)
        return list_of(table_get(&part->ballot->slots[of_container ? FIELD_REST : FIELD_POD_REST],
                                 keys[!of_container]));
    const struct table *slots = &part->ballot->slots[field_id(field)];
    const char *const *rest = part->path + depth;
    if (!rest[0])
        return part->key ? slots_below(slots, part->key, NULL) : slots->values;
    return slots_below(slots, rest[0], rest[1] ? rest[1] : part->key);
}

const char *part_name(const struct part *part)
{
    struct buffer name = { 0 };
    const struct ballot *ballot = part->ballot;
    if (ballot->container)
        buffer_add(&name, ballot_name(ballot));
    for (const char *const *key = part->path + text_equal(part->path[0], "spec"); *key; key++)
        buffer_format(&name, "%s%s", name.length ? "." : "", *key);
    const char *key = part->key;
    for (const char *const *id = KEYS("mountPath", "name"); part->item && !key && *id; id++)
        key = tree_text(part->value, *id);
    if (part->item && tree_get(part->value, "containerPort"))
        key = field_item_id(&fields[FIELD_PORTS], part->value);
    if (key)
        buffer_format(&name, "[%s]", text_printable(key, LONGEST_LABEL_KEY));
    return name.bytes;
}
