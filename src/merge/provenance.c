#include "merge/provenance.h"

#include "json/tree.h"
#include "merge/stages.h"

bool offer_stands(const struct slot *slot, const struct offer *offer)
{
    return !offer->left_out && !offer->binds_only && slot->value &&
           (field_form(slot->setting->field) == FORM_TERMS || offer->joins ||
            offer == slot->winner ||
            setting_values_equal(slot->setting, offer->value, slot->value));
}

static const char *key_of(const struct entry *entry)
{
    return text_format("%p", (const void *)entry);
}

static void note_entries(struct table *entries, const struct slot *slot)
{
    list_each (const struct offer, offer, &slot->offers)
        if (offer_stands(slot, offer))
            table_put(entries, key_of(offer->entry), offer->entry);
}

struct list entries_with_a_say(const struct role_merge *role)
{
    struct table standing = { 0 };
    const struct list ballots = ballots_of(role);
    list_each (const struct ballot, ballot, &ballots)
        for (enum field_id id = 0; id < FIELD_COUNT; id++)
            list_each (const struct slot, slot, &ballot->slots[id].values)
                note_entries(&standing, slot);
    struct list entries = { 0 };
    for (size_t i = role->entries.count; i-- > 0;) {
        const struct entry *entry = role->entries.items[i];
        if (entry->source->level != LEVEL_OWN && table_get(&standing, key_of(entry)))
            list_add(&entries, entry);
    }
    return entries;
}

bool has_merged_values(const struct role_merge *role)
{
    const struct list entries = entries_with_a_say(role);
    list_each (const struct entry, entry, &entries)
        if (!entry->native)
            return true;
    return false;
}

/* A copy in the pip container is as much the entry's as the original. */
static bool is_of(const struct entry *entry, const struct ballot *ballot, const struct slot *slot)
{
    const struct ballot *main = ballot->role->main;
    list_each (const struct offer, offer, &slot->offers) {
        if (!offer_stands(slot, offer))
            continue;
        const struct slot *original =
            offer->entry->source->level == LEVEL_INHERITED
                ? table_get(&main->slots[field_id(slot->setting->field)], slot->setting->id)
                : NULL;
        if (offer->entry == entry || (original && is_of(entry, main, original)))
            return true;
    }
    return false;
}

static void drop_items(json_t *draft, const struct ballot *ballot, const struct field *field,
                       const struct entry *entry)
{
    json_t *kept = json_array();
    array_each (item, field_value(field, draft)) {
        const struct slot *slot =
            table_get(&ballot->slots[field_id(field)], field_item_id(field, item));
        if (!slot || !is_of(entry, ballot, slot))
            json_array_append(kept, item);
    }
    if (json_array_size(kept) < json_array_size(field_value(field, draft)))
        tree_put(draft, field->path, kept);
}

static void drop_values(json_t *draft, const struct ballot *ballot, const struct entry *entry)
{
    for (enum field_id id = 0; ballot && id < FIELD_COUNT; id++) {
        if (field_form(&fields[id]) == FORM_ITEMS && ballot->slots[id].values.count > 0)
            drop_items(draft, ballot, &fields[id], entry);
        else
            list_each (const struct slot, slot, &ballot->slots[id].values)
                if (is_of(entry, ballot, slot))
                    write_new_value(draft, slot->setting, NULL);
    }
}

json_t *template_without(json_t *template, const struct role_merge *role, const struct entry *entry)
{
    json_t *draft = tree_draft(template);
    drop_values(draft, role->pod, entry);
    for (int init = 0; init <= 1; init++) {
        const char *const *list = KEYS("spec", init ? "initContainers" : "containers");
        array_each (container, tree_at(template, list))
            drop_values(tree_edit_item(tree_edit_array(draft, list), container_index),
                        table_get(init ? &role->init_containers : &role->containers,
                                  tree_text(container, "name")),
                        entry);
    }
    return draft;
}
