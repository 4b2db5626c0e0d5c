/* value_path.h: the `path` of a constraint, such as containers[*].env[HF_*].value. It leads from a
 * PodSpecOverride's top: a Pod's spec, with its `metadata` and its `job` beside the fields. */
#pragma once
#include "base/list.h"
#include "schema/shape.h"

#define VALUE_PATH_MAX_BYTES 512

struct value_path {
    struct list steps;
    const struct shape *shape; /* of what it leads to */
    bool of_job;
    const char *top, *below; /* the names of its first two steps; `below` may be NULL */
};

/* NULL, with the reason in `cause`, if the text is no path or no job can have it. */
struct value_path *value_path_read(const char *text, const char **cause);

/* Lengthens one that leads to a list of single values, to lead to each of them. */
void value_path_to_items(struct value_path *path);

/* Where a value was found. Valid during the call that gets it. */
struct place {
    const struct place *up;
    const char *name; /* NULL for an item that has none */
    bool bracketed;
    const json_t *holder;
};

/* As refusals write it: "containers[main].env[HF_HOME].value". */
const char *place_text(const struct place *place);

struct visitor {
    void (*visit)(void *context, const struct place *place, json_t *value);
    void *context;
    size_t *work_left; /* the search ends when there is none */
};

/* Visits each value that the path leads to, and with NULL each place where it finds none. */
void value_path_visit(const struct value_path *path, json_t *top, const struct visitor *visitor);

/* Of a constraint that has been checked: the path to the values that its tests judge. */
const struct value_path *constraint_path(const json_t *constraint);

/* Whether it has one of in, notIn, min and max. */
bool constraint_tests_values(const json_t *constraint);
