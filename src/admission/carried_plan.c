/* The plan that a new job has at /validate. It rules the job for life, and someone other than
 * /mutate may have written it. */
#include "admission/steps.h"
#include "json/tree.h"
#include "workload/names.h"

#define STALE_PLAN(title) FAULT("stalePlan", .field = ANNOTATION_PLAN, .source = (title))
#define SUBMIT_AGAIN "; if a policy has just changed, submit the job again"

const struct plan *carried_plan(const struct job *job, struct faults *faults)
{
    const json_t *annotation = plan_annotation(job->object);
    const char *cause = NULL;
    const struct plan *plan = annotation ? plan_read(annotation, true, &cause) : NULL;
    if (annotation && !plan)
        report(faults, FAULT("unreadablePlan", .field = ANNOTATION_PLAN), "cannot be read: %s",
               cause);
    return plan;
}

/* All that can refuse an update. The rest may differ while a change reaches every replica. */
static json_t *binding_part(const struct policy *policy)
{
    const char *cause = NULL;
    const json_t *pinned =
        tree_parse((struct span){ policy->pinned, strlen(policy->pinned) }, &cause);
    return json_pack("[s, I, b, O?, O?]", policy->title, (json_int_t)policy->priority,
                     policy->warn_only, policy->rules, tree_get(pinned, "enforced"));
}

static bool has_one_like(const struct list *policies, const struct policy *policy)
{
    list_each (const struct policy, other, policies)
        if (text_equal(other->title, policy->title) &&
            (text_equal(other->pinned, policy->pinned) ||
             tree_equal(binding_part(other), binding_part(policy))))
            return true;
    return false;
}

static void check_policies(const struct list *these, const struct list *those,
                           struct faults *faults)
{
    list_each (const struct policy, policy, these)
        if (!policy->warn_only && (policy->rules || policy->enforced.count) &&
            !has_one_like(those, policy))
            report(faults, STALE_PLAN(policy->title),
                   "does not hold %s as it applies to this job" SUBMIT_AGAIN, policy->title);
}

static bool is_among(const struct claim_template *template, const struct list *templates)
{
    list_each (const struct claim_template, other, templates)
        if (claim_templates_equal(template, other))
            return true;
    return false;
}

void check_carried_plan(const struct composition *composition, struct faults *faults)
{
    const struct plan *plan = composition->carried;
    if (plan->mirror != composition->job->mirror)
        report(faults, STALE_PLAN("mirror"), "is %sthat of a manager's copy, and the job is%s",
               plan->mirror ? "" : "not ", plan->mirror ? " none" : " one");
    check_policies(&composition->policies, &plan->policies, faults);
    check_policies(&plan->policies, &composition->policies, faults);
    list_each (const struct claim_template, template, &plan->claim_templates) {
        bool known = is_among(template, &composition->inputs.claim_templates);
        list_each (const struct policy, policy, &composition->policies)
            known = known || is_among(template, &policy->claim_templates);
        if (!known)
            report(faults, STALE_PLAN(template->name),
                   "has a claim template \"%s\" that neither the job nor its policies "
                   "have" SUBMIT_AGAIN,
                   template->name);
    }
}
