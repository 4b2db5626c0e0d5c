/* table.h: pointers found by a string, in the current arena. A zeroed table is empty. */
#pragma once
#include "base/list.h"

#include <jansson.h>

struct table {
    struct list values; /* in the order in which their keys were first put */
    json_t *positions;
};

/* NULL if there is none, or if `key` is NULL. */
void *table_get(const struct table *table, const char *key);
void table_put(struct table *table, const char *key, const void *value);

/* For a table that is a set of texts, each its own key. NULL is left out. */
void table_add(struct table *set, const char *text);

/* The same with the "name" of each item of an array. */
void table_add_names(struct table *set, const json_t *items);
