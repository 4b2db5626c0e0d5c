#include "cli/columns.h"

#include "base/arena.h"
#include "base/text.h"

#include <stdio.h>
#include <uniwidth.h>

enum { GAP = 3, LONGEST_CELL = 1500 };

void columns_add_row(struct columns *table, const char *const *cells, size_t count)
{
    struct list *row = arena_make(struct list);
    for (size_t i = 0; i < count; i++)
        list_add(row, cells[i] && *cells[i] ? text_printable(cells[i], LONGEST_CELL) : "-");
    list_add(&table->rows, row);
}

static int width_of(const char *cell)
{
    return u8_strwidth((const uint8_t *)cell, "UTF-8");
}

void columns_print(const struct columns *table, size_t first)
{
    if (table->rows.count < 2)
        return;
    size_t count = ((const struct list *)table->rows.items[0])->count;
    int *widths = arena_array(count, sizeof *widths);
    list_each (const struct list, row, &table->rows)
        list_each (const char, cell, row)
            if (width_of(cell) > widths[cell_index])
                widths[cell_index] = width_of(cell);
    list_each (const struct list, row, &table->rows) {
        for (size_t i = first; i + 1 < count; i++)
            printf("%s%*s", (const char *)row->items[i], widths[i] - width_of(row->items[i]) + GAP,
                   "");
        puts(row->items[count - 1]);
    }
}
