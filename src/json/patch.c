#include "json/patch.h"

#include "json/tree.h"

#include <string.h>

struct differ {
    json_t *patch;
    struct buffer pointer; /* to the value in hand */
};

static void diff(struct differ *differ, json_t *from, json_t *to);

static void enter_member(struct buffer *pointer, const char *key)
{
    buffer_add(pointer, "/");
    while (*key) {
        size_t plain = strcspn(key, "~/");
        buffer_add_bytes(pointer, key, plain);
        key += plain;
        if (*key)
            buffer_add(pointer, *key++ == '~' ? "~0" : "~1");
    }
}

/* `from` is NULL to add a value, and `to` to remove one. A NULL `key` means the item at `index`. */
static void change(struct differ *differ, const char *key, size_t index, json_t *from, json_t *to)
{
    if (from == to)
        return;
    size_t length = differ->pointer.length;
    if (key)
        enter_member(&differ->pointer, key);
    else
        buffer_format(&differ->pointer, "/%zu", index);
    diff(differ, from, to);
    differ->pointer.length = length;
}

static void emit(struct differ *differ, const char *operation, json_t *value)
{
    json_t *step = json_object();
    json_object_set_new_nocheck(step, "op", json_string_nocheck(operation));
    json_object_set_new_nocheck(
        step, "path", json_stringn_nocheck(buffer_text(&differ->pointer), differ->pointer.length));
    if (value)
        json_object_set_nocheck(step, "value", value);
    json_array_append_new(differ->patch, step);
}

static void diff_objects(struct differ *differ, json_t *from, json_t *to)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (from, key, value)
        if (!json_object_get(to, key))
            change(differ, key, 0, value, NULL);
    json_object_foreach (to, key, value) {
        json_t *old = json_object_get(from, key);
        /* "add" also overwrites, and is right whether or not the server kept a null. */
        change(differ, key, 0, json_is_null(old) && !json_is_null(value) ? NULL : old, value);
    }
}

/* Whether `to` is likely `from`, edited. Only the size of the patch depends on the guess. */
static bool same_item(const json_t *from, const json_t *to)
{
    if (from == to)
        return true;
    const json_t *name = json_object_get(from, "name");
    return name ? tree_equal(name, json_object_get(to, "name")) : tree_equal(from, to);
}

/* Lists mostly grow, so items are matched in order and those in between are insertions. */
static void diff_arrays(struct differ *differ, json_t *from, json_t *to)
{
    size_t kept = 0;
    for (size_t i = 0; i < json_array_size(to); i++) {
        json_t *old = json_array_get(from, kept);
        json_t *item = json_array_get(to, i);
        bool may_insert = json_array_size(to) - i > json_array_size(from) - kept;
        bool inserted = may_insert && !(old && same_item(old, item));
        change(differ, NULL, i, inserted ? NULL : old, item);
        kept += !inserted;
    }
    for (; kept < json_array_size(from); kept++)
        change(differ, NULL, json_array_size(to), json_array_get(from, kept), NULL);
}

static void diff(struct differ *differ, json_t *from, json_t *to)
{
    if (!from || !to)
        emit(differ, to ? "add" : "remove", to);
    else if (json_is_object(from) && json_is_object(to))
        diff_objects(differ, from, to);
    else if (json_is_array(from) && json_is_array(to))
        diff_arrays(differ, from, to);
    else if (!json_equal(from, to))
        emit(differ, "replace", to);
}

json_t *patch_between(json_t *from, json_t *to)
{
    struct differ differ = { .patch = json_array() };
    if (from != to)
        diff(&differ, from, to);
    return differ.patch;
}
