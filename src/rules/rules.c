#include "rules/rules.h"

#include "json/tree.h"
#include "rules/rule.h"

const struct rule *const built_in_checks[] = {
    &names_fit, &unique_mount_paths, &mounts_name_volumes, &valid_quantities, &no_nul, NULL,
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
    &constraints,
    NULL,
};

static void judge_role(const struct rule_context *context, const struct role *role)
{
    static const char *const lists[] = { "initContainers", "containers" };
    const struct rule *rule = context->rule;
    for (size_t i = 0; rule->container && i < COUNT_OF(lists); i++)
        array_each (container, tree_get(role->template, "spec", lists[i]))
            rule->container(context, &(struct placed_container){ role, lists[i], container });
    if (rule->role)
        rule->role(context, role);
}

static void judge(struct rule_context *context, const struct rule *rule)
{
    context->rule = rule;
    if (rule->job)
        rule->job(context);
    const struct role *last = NULL;
    list_each (const struct role, role, &context->job->roles) {
        if (!last || !roles_are_alike(context->job, last, role, NULL))
            judge_role(context, role);
        last = !context->policy && faults_none(context->faults) ? role : NULL;
    }
    list_each (const struct claim, claim, &context->claims)
        if (rule->claim)
            rule->claim(context, claim);
}

void rules_judge(const struct job *job, const struct list *policies,
                 const struct list *claim_templates, struct faults *faults)
{
    struct inquest inquest = { policies, .work_left = RULES_MAX_WORK };
    struct rule_context context = { .job = job,
                                    .inquest = &inquest,
                                    .claims = job_claims(job, claim_templates),
                                    .faults = faults };
    for (const struct rule *const *check = built_in_checks; *check; check++)
        judge(&context, *check);
    context.job = policies->count > 0 ? job_as_run(job) : job;
    list_each (const struct policy, policy, policies) {
        context.policy = policy;
        for (const struct rule *const *rule = policy_rules; policy->rules && *rule; rule++) {
            context.setting = tree_get(policy->rules, (*rule)->name);
            if (context.setting)
                judge(&context, *rule);
        }
        context.setting = tree_get(policy->contribution, "roles");
        if (context.setting)
            judge(&context, &resolved_roles);
    }
    if (!inquest.work_left)
        report(faults, FAULT("tooLarge", .source = "rules"),
               "too much to judge: roles x values x constraints come to more than %zu MiB of text",
               RULES_MAX_WORK >> 20);
}
