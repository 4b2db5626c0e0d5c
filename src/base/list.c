#include "base/list.h"

#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

void list_add(struct list *list, const void *item)
{
    if (list->count == list->capacity) {
        size_t capacity = list->capacity ? list->capacity * 2 : 4;
        void **items = arena_array(capacity, sizeof *items);
        if (list->count)
            memcpy(items, list->items, list->count * sizeof *items);
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = (void *)item;
}

struct list list_of(const void *item)
{
    struct list list = { 0 };
    if (item)
        list_add(&list, item);
    return list;
}

void list_add_all(struct list *list, const struct list *more)
{
    list_each (const void, item, more)
        list_add(list, item);
}

void list_sort(struct list *list, int (*compare)(const void *, const void *))
{
    if (list->count > 1)
        qsort(list->items, list->count, sizeof *list->items, compare);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void list_sort_texts(struct list *list)
{
    list_sort(list, by_text);
}

struct keyed {
    void *item;
    const char *text;
    int (*compare)(const void *, const void *);
};

static int by_key(const void *a, const void *b)
{
    const struct keyed *first = a;
    const struct keyed *second = b;
    int order = first->compare ? first->compare(&first->item, &second->item) : 0;
    return order ? order : strcmp(first->text, second->text);
}

void list_sort_by_text(struct list *list, int (*compare)(const void *, const void *),
                       const char *(*text_of)(const void *item))
{
    if (list->count < 2)
        return;
    struct keyed *keyed = arena_array(list->count, sizeof *keyed);
    for (size_t i = 0; i < list->count; i++)
        keyed[i] = (struct keyed){ list->items[i], text_of(list->items[i]), compare };
    qsort(keyed, list->count, sizeof *keyed, by_key);
    for (size_t i = 0; i < list->count; i++)
        list->items[i] = keyed[i].item;
}
