/* The built-in check that no text has a NUL. Rules would judge only what comes before it, and no
 * container can start with one. Members that the schema lacks pass unread. */
#include "json/tree.h"
#include "rules/rule.h"
#include "schema/shapes.h"

static const struct shape *shape_at(const struct path *at)
{
    return at ? shape_inside(shape_at(at->up), at->key) : &pod_spec_shape;
}

static void check_value(const struct rule_context *context, const struct role *role, json_t *value,
                        const struct path *at)
{
    if (json_is_string(value)) {
        if (strlen(json_string_value(value)) != json_string_length(value) && shape_at(at))
            report(context->faults, rule_fault(context, role, path_text(at), value),
                   "must not contain a NUL character");
    } else if (json_is_object(value)) {
        const char *key = NULL;
        json_t *member = NULL;
        json_object_foreach (value, key, member)
            check_value(context, role, member, PATH_KEY(at, key));
    } else {
        array_each (item, value)
            check_value(context, role, item, PATH_INDEX(at, item_index));
    }
}

static void check_spec(const struct rule_context *context, const struct role *role)
{
    check_value(context, role, tree_get(role->template, "spec"), NULL);
}

const struct rule no_nul = { .name = "noNul", .role = check_spec };
