#include "rules/rule.h"

#include "base/arena.h"
#include "base/syntax.h"
#include "json/tree.h"
#include "policy/documents.h"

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
    fault.amount = memcpy(arena_make(struct quantity), &amount, sizeof amount);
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

static int64_t replicas_targeted(const struct job *job, const struct claim_template *template)
{
    int64_t count = 0;
    list_each (const struct role, role, &job->roles) {
        int64_t replicas =
            targets_include(&template->targets, role->name) ? role->groups * role->most_indexes : 0;
        count = replicas > INT64_MAX - count ? INT64_MAX : count + replicas;
    }
    return count;
}

/* A template of scope Pod is met as the ephemeral volumes that it has added. */
void claims_visit(const struct rule_context *context, void (*visit)(const struct claim *, void *),
                  void *data)
{
    const struct job *job = context->job;
    list_each (const struct claim_template, template, context->claim_templates) {
        int64_t count = template->scope == SCOPE_REPLICA ? replicas_targeted(job, template) : 1;
        if (template->scope != SCOPE_POD)
            visit(&(struct claim){ NULL, "volumeClaimTemplates", template->name, template->document,
                                   count },
                  data);
    }
    list_each (json_t, template, &job->controller_claims)
        visit(&(struct claim){ NULL, job->claims_field, tree_text(template, "metadata", "name"),
                               template, 1 },
              data);
    list_each (const struct role, role, &job->roles) {
        array_each (volume, tree_get(role->template, "spec", "volumes")) {
            json_t *template = tree_get(volume, "ephemeral", "volumeClaimTemplate");
            if (template)
                visit(&(struct claim){ role, "volumes", tree_text(volume, "name"), template,
                                       role->most_pods },
                      data);
        }
    }
}
