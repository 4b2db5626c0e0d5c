#include "rules/rules.h"

#include "base/arena.h"
#include "base/syntax.h"
#include "rules/rule.h"
#include "json/tree.h"

const struct rule *const built_in_checks[] = {
    &names_fit,        &unique_mount_paths,     &mounts_name_volumes,
    &valid_quantities, &requests_within_limits, NULL,
};

const struct rule *const policy_rules[] = {
    &allowed_images,
    &allowed_service_accounts,
    &forbidden_volume_types,
    &required_labels,
    &required_limits,
    &max_pods,
    &max_resources,
    &allowed_storage_classes,
    &max_claim_size,
    &max_total_storage,
    NULL,
};

static const char *in_role(const struct role *role, const char *text)
{
    return role ? text_format("%s: %s", text_printable(role->name, LONGEST_DNS_SUBDOMAIN), text)
                : text;
}

struct fault *violation(const struct judgement *judgement, const struct role *role,
                        const char *finding, const char *demand)
{
    const struct policy *policy = judgement->policy;
    const char *text =
        text_format("%s, but %s (%s) %s", finding, policy->title, judgement->rule->name, demand);
    struct fault *fault = faults_add(judgement->faults, policy->warn_only, in_role(role, text));
    fault->policy = policy->title;
    return fault;
}

void violation_of_limit(const struct judgement *judgement, const struct role *role,
                        const char *subject, struct quantity amount, const char *unit,
                        struct quantity limit)
{
    struct fault *fault =
        violation(judgement, role, text_format("%s %s%s", subject, quantity_text(amount), unit),
                  text_format("allows %s", quantity_text(limit)));
    struct quantity *kept = arena_make(struct quantity);
    *kept = amount;
    fault->amount = kept;
    fault->measure = in_role(role, text_format("%s%s under %s", subject, unit, fault->policy));
}

const char *item_field(const char *list, const char *name)
{
    return text_format("%s[%s]", list, text_printable(name ? name : "", LONGEST_DNS_SUBDOMAIN));
}

const char *container_field(const struct placed_container *container)
{
    return item_field(container->list, tree_text(container->value, "name"));
}

struct quantity amount_of(const json_t *value)
{
    struct quantity amount;
    return quantity_read(value, &amount) && amount.nanos > 0 ? amount : quantity_of(0);
}

static void judge_role(const struct judgement *judgement, const struct role *role)
{
    static const char *const lists[] = { "initContainers", "containers" };
    const struct rule *rule = judgement->rule;
    for (size_t i = 0; rule->container && i < COUNT_OF(lists); i++)
        array_each (container, tree_get(role->template, "spec", lists[i]))
            rule->container(judgement, &(struct placed_container){ role, lists[i], container });
    if (rule->role)
        rule->role(judgement, role);
}

static void judge_claim(const struct claim *claim, void *context)
{
    const struct judgement *judgement = context;
    judgement->rule->claim(judgement, claim);
}

static void judge(struct judgement *judgement, const struct rule *rule)
{
    judgement->rule = rule;
    if (rule->job)
        rule->job(judgement);
    list_each (const struct role, role, &judgement->job->roles)
        judge_role(judgement, role);
    if (rule->claim)
        claims_visit(judgement, judge_claim, judgement);
}

void rules_judge(const struct job *job, const struct list *policies,
                 const struct list *claim_templates, struct faults *faults)
{
    struct judgement judgement = { .job = job,
                                   .claim_templates = claim_templates,
                                   .faults = faults };
    for (const struct rule *const *check = built_in_checks; *check; check++)
        judge(&judgement, *check);
    list_each (const struct policy, policy, policies) {
        judgement.policy = policy;
        for (const struct rule *const *rule = policy_rules; policy->rules && *rule; rule++) {
            judgement.setting = tree_get(policy->rules, (*rule)->name);
            if (judgement.setting)
                judge(&judgement, *rule);
        }
    }
}
