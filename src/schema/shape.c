#include "base/quantity.h"
#include "json/tree.h"
#include "schema/shape_table.h"

#include <string.h>

enum { NANOS_PER_MILLI = 1000000 };

const struct member *shape_member(const struct shape *object, const char *name)
{
    for (const struct member *member = object->members; member->name; member++)
        if (member->name[0] == name[0] && strcmp(member->name, name) == 0)
            return member;
    bool inherits = object->extends && !(object->why_not && object->why_not(name));
    return inherits ? shape_member(object->extends, name) : NULL;
}

struct list shape_member_names(const struct shape *object, bool alternatives_only)
{
    struct list names = { 0 };
    for (const struct shape *part = object; part; part = part->extends)
        for (const struct member *member = part->members; member->name; member++)
            if ((!alternatives_only || member->presence == MEMBER_ALTERNATIVE) &&
                member == shape_member(object, member->name))
                list_add(&names, member->name);
    return names;
}

const struct shape *shape_inside(const struct shape *shape, const char *key)
{
    if (!shape)
        return NULL;
    if (shape->type == (key ? SHAPE_MAP : SHAPE_LIST))
        return shape->item;
    const struct member *member =
        key && shape->type == SHAPE_OBJECT ? shape_member(shape, key) : NULL;
    return member ? member->shape : NULL;
}

static bool is_list(const struct shape *shape, const json_t *value)
{
    return shape && shape->type == SHAPE_LIST && json_is_array(value);
}

static bool has_members(const struct shape *shape, const json_t *value)
{
    return shape && (shape->type == SHAPE_MAP || shape->type == SHAPE_OBJECT) &&
           json_is_object(value);
}

/* As the API server stores a resource: rounded up to thousandths. */
static bool read_stored(const struct shape *shape, const json_t *value, struct quantity *quantity)
{
    if (!shape || shape->type != SHAPE_QUANTITY || !quantity_read(value, quantity))
        return false;
    if (quantity->nanos % NANOS_PER_MILLI > 0)
        quantity->nanos += NANOS_PER_MILLI - quantity->nanos % NANOS_PER_MILLI;
    return true;
}

static bool is_default(const struct shape *shape, const json_t *value)
{
    if (shape->default_text)
        return json_string_length(value) == strlen(shape->default_text) &&
               text_equal(json_string_value(value), shape->default_text);
    return shape->default_number && json_integer_value(value) == shape->default_number;
}

static bool is_absent(const struct shape *shape, json_t *value);

static bool is_zero(const struct shape *shape, json_t *value)
{
    struct quantity quantity;
    const char *key;
    json_t *member;
    switch (shape->type) {
    case SHAPE_STRING:
        return json_is_string(value) && json_string_length(value) == 0;
    case SHAPE_BOOLEAN:
        return json_is_false(value);
    case SHAPE_INTEGER:
        return json_is_integer(value) && json_integer_value(value) == 0;
    case SHAPE_QUANTITY:
        return quantity_read(value, &quantity) && quantity.nanos == 0;
    case SHAPE_LIST:
        return json_is_array(value) && json_array_size(value) == 0;
    case SHAPE_MAP:
    case SHAPE_OBJECT:
        json_object_foreach (value, key, member)
            if (!is_absent(shape_inside(shape, key), member))
                return false;
        return json_is_object(value);
    default:
        return false;
    }
}

static bool is_absent(const struct shape *shape, json_t *value)
{
    if (!value || json_is_null(value))
        return true;
    return shape && (is_default(shape, value) || (!shape->zero_is_value && is_zero(shape, value)));
}

static json_t *with_defaults(const struct shape *shape, json_t *object)
{
    return shape->with_defaults ? shape->with_defaults(object) : object;
}

static bool items_equal(const struct shape *shape, json_t *a, json_t *b)
{
    if (json_array_size(a) != json_array_size(b))
        return false;
    array_each (item, a)
        if (!shape_equal(shape->item, item, json_array_get(b, item_index)))
            return false;
    return true;
}

static bool members_equal(const struct shape *shape, json_t *a, json_t *b)
{
    const char *key;
    json_t *value;
    json_object_foreach (a, key, value)
        if (!shape_equal(shape_inside(shape, key), value, json_object_get(b, key)))
            return false;
    json_object_foreach (b, key, value)
        if (!json_object_get(a, key) && !is_absent(shape_inside(shape, key), value))
            return false;
    return true;
}

bool shape_equal(const struct shape *shape, json_t *a, json_t *b)
{
    if (tree_equal(a, b))
        return true;
    bool a_absent = is_absent(shape, a);
    bool b_absent = is_absent(shape, b);
    if (a_absent || b_absent)
        return a_absent == b_absent;
    if (is_list(shape, a) && is_list(shape, b))
        return items_equal(shape, a, b);
    if (has_members(shape, a) && has_members(shape, b))
        return members_equal(shape, with_defaults(shape, a), with_defaults(shape, b));
    struct quantity x;
    struct quantity y;
    return read_stored(shape, a, &x) && read_stored(shape, b, &y) && quantity_compare(x, y) == 0;
}

typedef json_t *rewriter(const struct shape *shape, json_t *value);

/* A list with each item rewritten; NULL becomes null. It is copied only if that changes it. */
static json_t *rewrite_items(const struct shape *shape, json_t *list, rewriter *rewrite)
{
    json_t *result = list;
    array_each (item, list) {
        json_t *rewritten = rewrite(shape->item, item);
        if (rewritten == item)
            continue;
        result = result == list ? json_copy(list) : result;
        json_array_set(result, item_index, rewritten ? rewritten : json_null());
    }
    return result;
}

/* Likewise for an object or a map, where NULL removes the member. */
static json_t *rewrite_members(const struct shape *shape, json_t *object, rewriter *rewrite)
{
    json_t *result = object;
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        json_t *rewritten = rewrite(shape_inside(shape, key), value);
        if (rewritten == value)
            continue;
        result = result == object ? json_copy(object) : result;
        if (rewritten)
            json_object_set_nocheck(result, key, rewritten);
        else
            json_object_del(result, key);
    }
    return result;
}

/* The one spelling that all equal values share; NULL for absent. */
static json_t *canonical(const struct shape *shape, json_t *value)
{
    if (is_absent(shape, value))
        return NULL;
    if (is_list(shape, value))
        return rewrite_items(shape, value, canonical);
    if (has_members(shape, value))
        return rewrite_members(shape, with_defaults(shape, value), canonical);
    struct quantity quantity;
    return read_stored(shape, value, &quantity) ? json_string(quantity_text(quantity)) : value;
}

const char *shape_fingerprint(const struct shape *shape, json_t *value)
{
    return tree_dump_sorted(canonical(shape, value));
}

const char *shape_item_id(const struct shape *list, json_t *item)
{
    if (!list->merge_keys)
        return shape_fingerprint(list->item, item);
    if (!list->merge_keys[1])
        return tree_text(item, list->merge_keys[0]);
    struct buffer id = { 0 };
    for (const char *const *key = list->merge_keys; *key; key++) {
        json_t *part = canonical(shape_inside(list->item, *key), tree_get(item, *key));
        if (part)
            buffer_format(&id, "%s%s", id.length ? "/" : "",
                          json_is_string(part) ? json_string_value(part) : tree_dump(part));
    }
    return buffer_text(&id);
}

json_t *shape_tidy(const struct shape *shape, json_t *value)
{
    if (is_list(shape, value))
        return rewrite_items(shape, value, shape_tidy);
    if (has_members(shape, value))
        return rewrite_members(shape, value, shape_tidy);
    struct quantity quantity;
    if (json_is_real(value) && read_stored(shape, value, &quantity))
        return json_string(quantity_text(quantity));
    return json_is_null(value) ? NULL : value;
}
