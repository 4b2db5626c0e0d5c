/* shape_table.h: how shapes are written down. Only the files that define or walk them need it. */
#pragma once
#include "schema/shape.h"

enum shape_type {
    SHAPE_ANY,
    SHAPE_STRING,
    SHAPE_BOOLEAN,
    SHAPE_INTEGER,
    SHAPE_QUANTITY,
    SHAPE_LIST,
    SHAPE_MAP,
    SHAPE_OBJECT,
};

enum presence {
    MEMBER_OPTIONAL,
    MEMBER_REQUIRED,
    MEMBER_ALTERNATIVE, /* an object has exactly one of these */
};

struct member {
    const char *name;
    const struct shape *shape;
    enum presence presence;
};

typedef bool shape_checker(json_t *value, const struct path *at, const struct reader *reader);

struct shape {
    enum shape_type type;

    /* Whether "", false, 0 or {} differs from absent, as it does behind a pointer in the Go type.
     * An empty list or map never does. */
    bool zero_is_value;
    /* What the API server puts in place of an absent string or integer. */
    const char *default_text;
    int64_t default_number;
    /* For an object with defaults that depend on its other members: itself, or a copy with them. */
    json_t *(*with_defaults)(json_t *object);

    const char *const *choices;      /* of a string; ends with NULL */
    bool (*valid)(const char *text); /* or its syntax */
    const char *description;         /* that syntax, or an object's alternatives, in words */
    bool literal;                    /* a string that can hold no variable */
    int64_t least, most;             /* of an integer */
    const struct shape *item, *key;  /* of a list or a map; `key` may be NULL */
    const char *const *merge_keys;   /* the members that tell a list's items apart, or NULL */
    const struct member *members;    /* of an object; ends with a NULL name */
    const struct shape *extends;     /* an object whose other members this one has too */
    /* Why the object cannot have a member that is known elsewhere, or in `extends`; else NULL. */
    const char *(*why_not)(const char *name);

    /* Whatever else must hold. It gets a value of the right type, whose parts may be faulty. */
    shape_checker *check;
};

#define SHAPE(...) (&(const struct shape){ __VA_ARGS__ })
#define MEMBERS(...)                                                                               \
    .type = SHAPE_OBJECT, .members = ((const struct member[]){ __VA_ARGS__, { 0 } })
#define CHOICES(...) .type = SHAPE_STRING, .choices = ((const char *const[]){ __VA_ARGS__, NULL })
#define RANGE(from, to) .type = SHAPE_INTEGER, .least = (from), .most = (to)
#define MERGED_BY(...) .merge_keys = ((const char *const[]){ __VA_ARGS__, NULL })

#define ONE_OF(...) SHAPE(CHOICES(__VA_ARGS__))
#define LIST_OF(shape) SHAPE(.type = SHAPE_LIST, .item = (shape))

/* clang-format off */
#define MAY(name, shape) { #name, (shape), MEMBER_OPTIONAL }
#define MUST(name, shape) { #name, (shape), MEMBER_REQUIRED }
#define EITHER(name, shape) { #name, (shape), MEMBER_ALTERNATIVE }
/* clang-format on */

static inline bool shape_lists_objects(const struct shape *shape)
{
    return shape->type == SHAPE_LIST && shape->item->type == SHAPE_OBJECT;
}

/* NULL if the object has none of this name. */
const struct member *shape_member(const struct shape *object, const char *name);

/* The names of an object's members, or only of its alternatives. */
struct list shape_member_names(const struct shape *object, bool alternatives_only);
