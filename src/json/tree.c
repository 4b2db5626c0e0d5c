#include "json/tree.h"

#include <string.h>

enum { LONGEST_VALUE_SHOWN = 200 };

json_t *tree_at(const json_t *value, const char *const *keys)
{
    for (; value && *keys; keys++)
        value = json_object_get(value, *keys);
    return json_is_null(value) ? NULL : (json_t *)value;
}

bool tree_true(const json_t *value)
{
    return json_is_true(value);
}

int64_t tree_count(const json_t *value, int64_t fallback)
{
    if (!json_is_integer(value))
        return fallback;
    json_int_t count = json_integer_value(value);
    return count < 0 ? 0 : count > INT32_MAX ? INT32_MAX : count;
}

json_t *tree_find(const json_t *array, const char *key, const char *text)
{
    for (size_t i = json_array_size(array); i-- > 0;)
        if (text_equal(tree_text(json_array_get(array, i), key), text))
            return json_array_get(array, i);
    return NULL;
}

const char *tree_whole_text(const json_t *value)
{
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : "";
}

bool tree_has_text(const json_t *array, const char *text)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (text_equal(json_string_value(json_array_get(array, i)), text))
            return true;
    return false;
}

bool tree_equal(const json_t *a, const json_t *b)
{
    return a == b || json_equal(a, b);
}

size_t tree_bulk(json_t *value)
{
    size_t total = 16 + json_string_length(value);
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member)
        total += strlen(key) + tree_bulk(member);
    array_each (item, value)
        total += tree_bulk(item);
    return total;
}

const char *tree_dump(const json_t *value)
{
    return value ? json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY) : "null";
}

const char *tree_dump_sorted(const json_t *value)
{
    return value ? json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_SORT_KEYS) : "null";
}

struct bounded {
    struct buffer text;
    size_t limit;
};

static int add_within(const char *bytes, size_t length, void *context)
{
    struct bounded *dump = context;
    if (length > dump->limit - dump->text.length)
        return -1;
    buffer_add_bytes(&dump->text, bytes, length);
    return 0;
}

const char *tree_dump_within(const json_t *value, size_t limit)
{
    struct bounded dump = { .limit = limit };
    return json_dump_callback(value, add_within, &dump,
                              JSON_COMPACT | JSON_ENCODE_ANY | JSON_SORT_KEYS) == 0
               ? dump.text.bytes
               : NULL;
}

json_t *tree_parse(struct span text, const char **cause)
{
    json_error_t error;
    json_t *value = json_loadb(text.bytes, text.length, JSON_ALLOW_NUL | JSON_DECODE_ANY, &error);
    if (!value)
        *cause = text_printable(error.text, sizeof error.text);
    return value;
}

const char *tree_show(const json_t *value)
{
    return value ? text_printable(tree_dump_sorted(value), LONGEST_VALUE_SHOWN) : "nothing";
}

json_t *tree_draft(json_t *original)
{
    return json_is_object(original) ? json_copy(original) : json_object();
}

/* `value` itself if its parent alone refers to it, and otherwise a stand-in that may be edited. */
static json_t *editable(json_t *value, json_type type)
{
    if (!value || json_typeof(value) != type)
        return type == JSON_OBJECT ? json_object() : json_array();
    /* Atomic because a policy's values are shared between threads. */
    return __atomic_load_n(&value->refcount, __ATOMIC_RELAXED) == 1 ? value : json_copy(value);
}

static json_t *edit_member(json_t *draft, const char *key, json_type type)
{
    json_t *member = json_object_get(draft, key);
    json_t *own = editable(member, type);
    if (own != member)
        json_object_set_new(draft, key, own);
    return own;
}

/* Moves `keys` on to the last one, and returns the object that holds it. */
static json_t *edit_parent(json_t *draft, const char *const **keys)
{
    for (; (*keys)[1]; (*keys)++)
        draft = edit_member(draft, **keys, JSON_OBJECT);
    return draft;
}

json_t *tree_edit_object(json_t *draft, const char *const *keys)
{
    for (; *keys; keys++)
        draft = edit_member(draft, *keys, JSON_OBJECT);
    return draft;
}

json_t *tree_edit_array(json_t *draft, const char *const *keys)
{
    json_t *parent = edit_parent(draft, &keys);
    return edit_member(parent, *keys, JSON_ARRAY);
}

json_t *tree_edit_item(json_t *array, size_t index)
{
    json_t *item = json_array_get(array, index);
    json_t *own = editable(item, JSON_OBJECT);
    if (own != item)
        json_array_set_new(array, index, own);
    return own;
}

void tree_put(json_t *draft, const char *const *keys, json_t *value)
{
    if (tree_at(draft, keys) == value)
        return;
    json_t *parent = edit_parent(draft, &keys);
    if (value)
        json_object_set(parent, *keys, value);
    else
        json_object_del(parent, *keys);
}
