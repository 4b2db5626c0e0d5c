#include "base/table.h"

static void **place_of(const struct table *table, const char *key)
{
    const json_t *position =
        key && table->positions ? json_object_get(table->positions, key) : NULL;
    return position ? &table->values.items[json_integer_value(position)] : NULL;
}

void *table_get(const struct table *table, const char *key)
{
    void **place = place_of(table, key);
    return place ? *place : NULL;
}

void table_put(struct table *table, const char *key, const void *value)
{
    void **place = place_of(table, key);
    if (place) {
        *place = (void *)value;
        return;
    }
    if (!table->positions)
        table->positions = json_object();
    json_object_set_new_nocheck(table->positions, key,
                                json_integer((json_int_t)table->values.count));
    list_add(&table->values, value);
}

void table_add(struct table *set, const char *text)
{
    if (text)
        table_put(set, text, text);
}

void table_add_names(struct table *set, const json_t *items)
{
    for (size_t i = 0; i < json_array_size(items); i++)
        table_add(set, json_string_value(json_object_get(json_array_get(items, i), "name")));
}
