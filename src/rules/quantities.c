/* The built-in checks on quantities. One that cannot be counted must not slip past a total. */
#include "json/tree.h"
#include "rules/rule.h"

#define NOT_A_QUANTITY "%s is not a quantity of 0 or more, such as 2, 500m or 16Gi"

static const char *const bounds[] = { "requests", "limits" };

static bool is_countable(const json_t *value)
{
    struct quantity amount;
    return !value || json_is_null(value) || (quantity_read(value, &amount) && amount.nanos >= 0);
}

/* `container` is NULL for a list of the Pod's own, and `bound` for its overhead. */
static void check_list(const struct rule_context *context, const struct role *role,
                       const struct placed_container *container, const char *bound, json_t *list)
{
    const char *resource;
    json_t *value;
    json_object_foreach (list, resource, value) {
        if (is_countable(value))
            continue;
        const char *field = bound ? text_format("resources.%s", bound) : "overhead";
        if (container)
            field = text_format("%s.%s", container_field(container), field);
        report(context->faults, rule_fault(context, role, item_field(field, resource), value),
               NOT_A_QUANTITY, tree_show(value));
    }
}

static void check_container(const struct rule_context *context,
                            const struct placed_container *container)
{
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        check_list(context, container->role, container, bounds[i],
                   tree_get(container->value, "resources", bounds[i]));
}

static void check_pod(const struct rule_context *context, const struct role *role)
{
    const json_t *spec = tree_get(role->template, "spec");
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        check_list(context, role, NULL, bounds[i], tree_get(spec, "resources", bounds[i]));
    check_list(context, role, NULL, NULL, tree_get(spec, "overhead"));
}

static void check_claim(const struct rule_context *context, const struct claim *claim)
{
    const json_t *size = tree_get(claim->value, "spec", "resources", "requests", "storage");
    if (!is_countable(size))
        report(context->faults,
               rule_fault(context, claim->role,
                          text_format("%s.resources.requests[storage]",
                                      item_field(claim->list, claim->name)),
                          size),
               NOT_A_QUANTITY, tree_show(size));
}

const struct rule valid_quantities = {
    .name = "validQuantities",
    .container = check_container,
    .role = check_pod,
    .claim = check_claim,
};
