/* What a constraint must look like. */
#include "json/tree.h"
#include "policy/condition.h"
#include "policy/document_shapes.h"
#include "policy/value_path.h"
#include "policy/variables.h"

static bool check_pattern(json_t *pattern, const struct path *at, const struct reader *reader)
{
    return (!json_is_object(pattern) && !json_is_array(pattern)) ||
           reject(reader, at, "must be a string, a number or a boolean");
}

static bool check_bound(json_t *bound, const struct path *at, const struct reader *reader)
{
    struct reader with_variables = *reader;
    with_variables.sample = variables_sample;
    return shape_check(&quantity_shape, bound, at, &with_variables);
}

bool constraint_tests_values(const json_t *constraint)
{
    return tree_get(constraint, "in") || tree_get(constraint, "notIn") ||
           tree_get(constraint, "min") || tree_get(constraint, "max");
}

/* Why these tests can say nothing of what the path leads to; NULL if they can. */
static const char *misfit(const json_t *constraint, struct value_path *path)
{
    bool compares = tree_get(constraint, "min") || tree_get(constraint, "max");
    if (!constraint_tests_values(constraint))
        return NULL;
    value_path_to_items(path);
    enum shape_type type = path->shape->type;
    if (type == SHAPE_OBJECT || type == SHAPE_MAP || type == SHAPE_LIST)
        return "leads to no single value, so only required and forbidden can test it";
    return compares && type == SHAPE_BOOLEAN ? "leads to a boolean, which has no min or max" : NULL;
}

static bool check_path(const json_t *constraint, const struct path *at, const struct reader *reader)
{
    const json_t *text = tree_get(constraint, "path");
    const char *cause = NULL;
    struct value_path *path =
        json_string_length(text) > 0 ? value_path_read(tree_whole_text(text), &cause) : NULL;
    cause = path ? misfit(constraint, path) : cause;
    return !cause || reject_text(reader, PATH_KEY(at, "path"), cause);
}

static bool check_tests(const json_t *constraint, const struct path *at,
                        const struct reader *reader)
{
    bool others = tree_is_true(constraint, "required") || constraint_tests_values(constraint);
    if (tree_is_true(constraint, "forbidden"))
        return !others || reject(reader, at, "is forbidden, so it can have no other test");
    return others || reject(reader, at, "needs one of required, forbidden, in, notIn, min, max");
}

static bool check_constraint(json_t *constraint, const struct path *at, const struct reader *reader)
{
    bool good = check_path(constraint, at, reader);
    good &= check_bounds(constraint, at, reader);
    good &= check_not_blank(constraint, "when", at, reader);
    return check_tests(constraint, at, reader) && good;
}

#define PATTERNS LIST_OF(SHAPE(.type = SHAPE_ANY, .check = check_pattern))
#define BOUND SHAPE(.type = SHAPE_ANY, .check = check_bound)

const struct shape constraint_shape = {
    MEMBERS(MAY(name, &item_name_shape), MUST(path, &text_shape), MAY(required, &flag_shape),
            MAY(forbidden, &flag_shape), MAY(in, PATTERNS), MAY(notIn, PATTERNS), MAY(min, BOUND),
            MAY(max, BOUND), MAY(message, &text_shape), MAY(targetJobs, &target_jobs_shape),
            MAY(when, &condition_shape)),
    .check = check_constraint,
};

const struct shape resolved_constraint_shape = { MEMBERS(MAY(resolved, &resolved_shape)),
                                                 .extends = &constraint_shape,
                                                 .check = check_constraint };

const struct value_path *constraint_path(const json_t *constraint)
{
    const char *cause = NULL;
    struct value_path *path = value_path_read(tree_text(constraint, "path"), &cause);
    if (constraint_tests_values(constraint))
        value_path_to_items(path);
    return path;
}
