/* list.h: a growing list of pointers in the current arena. A zeroed list is empty. */
#pragma once
#include <stddef.h>

struct list {
    void **items;
    size_t count, capacity;
};

/* A list of this item, or for NULL an empty one. */
struct list list_of(const void *item);

void list_add(struct list *list, const void *item);
void list_add_all(struct list *list, const struct list *more);

/* Sorts in place. As with qsort, `compare` gets pointers to the items, and ties have no order.
 * It must not allocate: a full arena would jump out of qsort, and leak its buffer. */
void list_sort(struct list *list, int (*compare)(const void *, const void *));

/* Of char, by their bytes. */
void list_sort_texts(struct list *list);

/* As list_sort, with ties decided by a text that is made once for each item. `compare` may be NULL.
 */
void list_sort_by_text(struct list *list, int (*compare)(const void *, const void *),
                       const char *(*text_of)(const void *item));

/* list_each (struct role, role, &job->roles) { ... }   Items must not be NULL. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `type` and `item` form a declaration. */
#define list_each(type, item, list)                                                                \
    for (size_t item##_index = 0, item##_more = 1; item##_more; item##_more = 0)                   \
        for (type *item = NULL;                                                                    \
             item##_index < (list)->count && (item = (list)->items[item##_index], 1);              \
             item##_index++)
/* NOLINTEND(bugprone-macro-parentheses) */

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
