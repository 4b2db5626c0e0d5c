#include "base/quantity.h"
#include "json/tree.h"
#include "schema/shape_table.h"

#include <inttypes.h>
#include <string.h>

/* One value of a document is compared with many of a job's, and read anew each time. */
enum { LONGEST_QUANTITY = 100 };

typedef bool checker(const struct shape *shape, json_t *value, const struct path *at,
                     const struct reader *reader);

static bool reject_choice(const struct shape *shape, json_t *value, const struct path *at,
                          const struct reader *reader)
{
    struct list choices = { 0 };
    for (const char *const *choice = shape->choices; *choice; choice++)
        list_add(&choices, *choice);
    return reject(reader, at, "%s is not one of %s", tree_show(value), text_listing(&choices));
}

static const char *sample_of(const struct shape *shape, const char *text,
                             const struct reader *reader)
{
    return text && reader->sample && !shape->literal ? reader->sample(text) : text;
}

static bool check_string(const struct shape *shape, json_t *value, const struct path *at,
                         const struct reader *reader)
{
    const char *text = json_string_value(value);
    if ((!shape->choices && !shape->valid) || shape_equal(shape, value, NULL))
        return true;
    if (strlen(text) != json_string_length(value))
        return reject(reader, at, "must not contain a NUL character");
    const char *sample = sample_of(shape, text, reader);
    if (shape->choices)
        return sample != text || text_among(text, shape->choices) ||
               reject_choice(shape, value, at, reader);
    return shape->valid(sample) ||
           reject(reader, at, "%s is not %s", tree_show(value), shape->description);
}

static bool check_integer(const struct shape *shape, json_t *value, const struct path *at,
                          const struct reader *reader)
{
    int64_t number = json_integer_value(value);
    return (number >= shape->least && number <= shape->most) ||
           reject(reader, at, "must be from %" PRId64 " to %" PRId64 ", not %" PRId64, shape->least,
                  shape->most, number);
}

static bool check_quantity(const struct shape *shape, json_t *value, const struct path *at,
                           const struct reader *reader)
{
    const char *text = sample_of(shape, json_string_value(value), reader);
    const json_t *sample = text == json_string_value(value) ? value : json_string_nocheck(text);
    struct quantity quantity;
    if (json_string_length(sample) > LONGEST_QUANTITY || !quantity_read(sample, &quantity))
        return reject(reader, at, "%s is not a quantity such as 2, 500m or 16Gi", tree_show(value));
    return quantity.nanos >= 0 || reject(reader, at, "must not be negative");
}

static bool check_list(const struct shape *shape, json_t *list, const struct path *at,
                       const struct reader *reader)
{
    bool good = true;
    array_each (item, list) {
        const struct path *place = PATH_INDEX(at, item_index);
        bool empty =
            json_is_null(item) || (json_is_string(item) && shape_equal(shape->item, item, NULL));
        good &= empty ? reject(reader, place, "must not be empty")
                      : shape_check(shape->item, item, place, reader);
    }
    return good;
}

static bool check_map(const struct shape *shape, json_t *map, const struct path *at,
                      const struct reader *reader)
{
    bool good = true;
    const char *key;
    json_t *value;
    json_object_foreach (map, key, value) {
        if (shape->key && !shape->key->valid(key))
            good = reject(reader, PATH_KEY(at, key), "the key is not %s", shape->key->description);
        good &= shape_check(shape->item, value, PATH_KEY(at, key), reader);
    }
    return good;
}

static bool is_missing(const struct member *member, json_t *value)
{
    return !value || ((json_is_string(value) || json_is_array(value)) &&
                      shape_equal(member->shape, value, NULL));
}

static bool check_required(const struct shape *shape, json_t *object, const struct path *at,
                           const struct reader *reader)
{
    bool good = true;
    for (const struct shape *part = shape; part; part = part->extends)
        for (const struct member *member = part->members; member->name; member++)
            if (member->presence == MEMBER_REQUIRED &&
                member == shape_member(shape, member->name) &&
                is_missing(member, tree_get(object, member->name)))
                good = reject(reader, PATH_KEY(at, member->name), "is required");
    return good;
}

static bool check_alternatives(const struct shape *shape, json_t *object, const struct path *at,
                               const struct reader *reader)
{
    const char *chosen = NULL;
    bool has_alternatives = false;
    for (const struct member *member = shape->members; member->name; member++) {
        has_alternatives |= member->presence == MEMBER_ALTERNATIVE;
        if (member->presence != MEMBER_ALTERNATIVE || !tree_get(object, member->name))
            continue;
        if (chosen)
            return reject(reader, at, "has both %s and %s; keep one", chosen, member->name);
        chosen = member->name;
    }
    if (chosen || !has_alternatives)
        return true;
    if (shape->description)
        return reject(reader, at, "needs %s", shape->description);
    struct list names = shape_member_names(shape, true);
    return reject(reader, at, "needs one of %s", text_listing(&names));
}

/* Go's encoder writes these two wherever it has an object's metadata. */
static bool is_left_by_go(const char *key, const json_t *value)
{
    return json_is_null(value) && text_among(key, KEYS("creationTimestamp", "status"));
}

static bool reject_unknown(const struct shape *shape, const json_t *value, const struct path *at,
                           const struct reader *reader)
{
    if (shape->why_not && shape->why_not(at->key))
        return reject_text(reader, at, shape->why_not(at->key));
    if (reader->faults->refusals.count >= MOST_SUGGESTIONS)
        return reject(reader, at, "unknown field");
    /* Between braces, YAML reads both "a:1" and the "c" of "a: b,c" as a key with no value. */
    if (json_is_null(value) && strchr(at->key, ':'))
        return reject(reader, at, "unknown field; put a space after the colon");
    struct list names = shape_member_names(shape, false);
    const char *suggestion = text_suggestion(at->key, &names);
    if (*suggestion)
        return reject(reader, at, "unknown field%s", suggestion);
    if (json_is_null(value))
        return reject(reader, at,
                      "unknown field; if it ends a value that has a comma, quote that value");
    return reject(reader, at, "unknown field; the fields here are %s", text_listing(&names));
}

static bool check_object(const struct shape *shape, json_t *object, const struct path *at,
                         const struct reader *reader)
{
    bool good = true;
    bool all_known = true;
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        const struct member *member = shape_member(shape, key);
        if (member)
            good &= shape_check(member->shape, value, PATH_KEY(at, key), reader);
        else if (!is_left_by_go(key, value))
            all_known = reject_unknown(shape, value, PATH_KEY(at, key), reader);
    }
    /* What seems to be missing is most likely what was misspelt: one mistake, one fault. */
    if (!all_known)
        return false;
    good &= check_required(shape, object, at, reader);
    return check_alternatives(shape, object, at, reader) && good;
}

#define JSON_TYPE(type) (1U << (type))

static const struct type {
    const char *name;
    unsigned json_types;
    checker *check;
} types[] = {
    [SHAPE_ANY] = { "anything", ~0U, NULL },
    [SHAPE_STRING] = { "a string", JSON_TYPE(JSON_STRING), check_string },
    [SHAPE_BOOLEAN] = { "true or false", JSON_TYPE(JSON_TRUE) | JSON_TYPE(JSON_FALSE), NULL },
    [SHAPE_INTEGER] = { "a whole number", JSON_TYPE(JSON_INTEGER), check_integer },
    [SHAPE_QUANTITY] = { "a quantity", ~0U, check_quantity },
    [SHAPE_LIST] = { "a list", JSON_TYPE(JSON_ARRAY), check_list },
    [SHAPE_MAP] = { "a map", JSON_TYPE(JSON_OBJECT), check_map },
    [SHAPE_OBJECT] = { "an object", JSON_TYPE(JSON_OBJECT), check_object },
};

static bool is_quoted_scalar(const struct shape *shape, const char *text)
{
    if (shape->type == SHAPE_BOOLEAN)
        return text_among(text, KEYS("true", "false"));
    return shape->type == SHAPE_INTEGER && text_to_count(text) >= 0;
}

/* The slips that YAML invites, each with its fix. */
static const char *advice(const struct shape *shape, json_t *value)
{
    if (shape->type == SHAPE_LIST)
        return "; start each entry with \"- \"";
    if (shape->type == SHAPE_STRING && json_is_boolean(value))
        return "; put it in quotes (YAML reads yes, no, on and off as booleans too)";
    if (shape->type == SHAPE_STRING && json_is_number(value))
        return "; put it in quotes";
    if (json_is_array(value) && json_is_object(json_array_get(value, 0)))
        return "; remove the \"- \"";
    return is_quoted_scalar(shape, json_string_value(value)) ? "; remove the quotes" : "";
}

/* Never the value itself, which may be a secret on its way into a variable. */
static const char *type_found(const json_t *value)
{
    static const char *const names[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list",          [JSON_STRING] = "a string",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a decimal number", [JSON_TRUE] = "a boolean",
        [JSON_FALSE] = "a boolean",
    };
    return names[json_typeof(value)];
}

bool shape_check(const struct shape *shape, json_t *value, const struct path *at,
                 const struct reader *reader)
{
    if (!shape || !value || json_is_null(value))
        return true;
    const struct type *type = &types[shape->type];
    if (!(type->json_types & JSON_TYPE(json_typeof(value))))
        return reject(reader, at, "must be %s, not %s%s", type->name, type_found(value),
                      advice(shape, value));
    bool good = !type->check || type->check(shape, value, at, reader);
    return (!shape->check || shape->check(value, at, reader)) && good;
}
