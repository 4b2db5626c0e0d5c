#include "json/patch.h"

#include "json/tree.h"

#include <string.h>

/* A place in the document. Its pointer is written when first needed, and serves all below it. */
struct place {
    struct place *up;
    const char *key; /* NULL: an index */
    size_t index;
    struct buffer pointer;
};

#define MEMBER(at, name) (&(struct place){ .up = (at), .key = (name) })
#define ITEM(at, position) (&(struct place){ .up = (at), .index = (position) })

static void diff(json_t *patch, struct place *at, json_t *from, json_t *to);

static const char *pointer_to(struct place *at)
{
    if (!at || at->pointer.bytes)
        return at ? at->pointer.bytes : "";
    buffer_add(&at->pointer, pointer_to(at->up));
    buffer_add(&at->pointer, "/");
    if (!at->key)
        buffer_format(&at->pointer, "%zu", at->index);
    for (const char *key = at->key; key && *key;) {
        size_t plain = strcspn(key, "~/");
        buffer_add_bytes(&at->pointer, key, plain);
        key += plain;
        if (*key)
            buffer_add(&at->pointer, *key++ == '~' ? "~0" : "~1");
    }
    return at->pointer.bytes;
}

static void emit(json_t *patch, const char *operation, struct place *at, json_t *value)
{
    json_t *step = json_object();
    json_object_set_new_nocheck(step, "op", json_string_nocheck(operation));
    json_object_set_new_nocheck(step, "path", json_string_nocheck(pointer_to(at)));
    if (value)
        json_object_set_nocheck(step, "value", value);
    json_array_append_new(patch, step);
}

static void diff_objects(json_t *patch, struct place *at, json_t *from, json_t *to)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (from, key, value)
        if (!json_object_get(to, key))
            emit(patch, "remove", MEMBER(at, key), NULL);
    json_object_foreach (to, key, value) {
        json_t *old = json_object_get(from, key);
        /* "add" also overwrites, and is right whether or not the server kept a null. */
        if (!old || (json_is_null(old) && !json_is_null(value)))
            emit(patch, "add", MEMBER(at, key), value);
        else
            diff(patch, MEMBER(at, key), old, value);
    }
}

/* Whether `to` is likely `from`, edited. Only the size of the patch depends on the guess. */
static bool same_item(const json_t *from, const json_t *to)
{
    const json_t *name = json_object_get(from, "name");
    return name ? tree_equal(name, json_object_get(to, "name")) : tree_equal(from, to);
}

/* Lists mostly grow, so items are matched in order and those in between are insertions. */
static void diff_arrays(json_t *patch, struct place *at, json_t *from, json_t *to)
{
    size_t kept = 0;
    for (size_t i = 0; i < json_array_size(to); i++) {
        json_t *old = json_array_get(from, kept);
        json_t *item = json_array_get(to, i);
        bool may_insert = json_array_size(to) - i > json_array_size(from) - kept;
        if (may_insert && !(old && same_item(old, item))) {
            emit(patch, "add", ITEM(at, i), item);
        } else {
            diff(patch, ITEM(at, i), old, item);
            kept++;
        }
    }
    for (; kept < json_array_size(from); kept++)
        emit(patch, "remove", ITEM(at, json_array_size(to)), NULL);
}

static void diff(json_t *patch, struct place *at, json_t *from, json_t *to)
{
    if (from == to)
        return;
    if (json_is_object(from) && json_is_object(to))
        diff_objects(patch, at, from, to);
    else if (json_is_array(from) && json_is_array(to))
        diff_arrays(patch, at, from, to);
    else if (!json_equal(from, to))
        emit(patch, "replace", at, to);
}

json_t *patch_between(json_t *from, json_t *to)
{
    json_t *patch = json_array();
    diff(patch, NULL, from, to);
    return patch;
}
