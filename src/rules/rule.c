#include "rules/rule.h"

#include "base/arena.h"
#include "base/syntax.h"
#include "json/tree.h"

struct fault rule_fault(const struct rule_context *context, const struct role *role,
                        const char *field, const json_t *value)
{
    const struct policy *policy = context->policy;
    const char *title = policy ? policy->title : NULL;
    return FAULT(context->rule->name, .role = role ? role->name : NULL, .field = field,
                 .source = title, .value = value, .policy = title,
                 .warning = policy && policy->warn_only);
}

void violation(const struct rule_context *context, struct fault fault, const char *finding,
               const char *demand)
{
    report(context->faults, fault, "%s, but %s (%s) %s", finding, fault.policy, fault.code, demand);
}

void violation_of_limit(const struct rule_context *context, struct fault fault, const char *subject,
                        struct quantity amount, const char *unit, struct quantity limit)
{
    fault.amount = arena_of(struct quantity, amount.nanos);
    violation(context, fault, text_format("%s %s%s", subject, quantity_text(amount), unit),
              text_format("allows %s", quantity_text(limit)));
}

const char *item_field(const char *list, const char *name)
{
    return text_format("%s[%s]", list, text_printable(name ? name : "", LONGEST_DNS_SUBDOMAIN));
}

const char *container_field(const struct placed_container *container)
{
    return item_field(container->list, tree_text(container->value, "name"));
}
