/* columns.h: a table for people, with its columns aligned. */
#pragma once
#include "base/list.h"

/* Zeroed, it is empty. Its first row is its heading. */
struct columns {
    struct list rows;
};

/* columns_add(&table, "NAME", "AGE")   A cell that is NULL or empty shows as "-". */
void columns_add_row(struct columns *table, const char *const *cells, size_t count);
#define columns_add(table, ...)                                                                    \
    columns_add_row(table, (const char *const[]){ __VA_ARGS__ },                                   \
                    COUNT_OF(((const char *const[]){ __VA_ARGS__ })))

/* From the column `first` on. Prints nothing if it has only its heading. */
void columns_print(const struct columns *table, size_t first);
