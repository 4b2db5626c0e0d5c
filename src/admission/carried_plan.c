/* The plan that a new job has at /validate. It rules the job for life, and someone other than
 * /mutate may have written it. */
#include "admission/steps.h"
#include "json/tree.h"
#include "workload/names.h"

#define STALE_PLAN(title) FAULT("stalePlan", .field = ANNOTATION_PLAN, .source = (title))
#define SUBMIT_AGAIN "; if a policy has just changed, submit the job again"

const struct plan *carried_plan(const struct job *job, bool counts, struct faults *faults)
{
    const json_t *annotation = plan_annotation(job->object);
    const char *cause = NULL;
    const struct plan *plan = annotation ? plan_read(annotation, counts, &cause) : NULL;
    if (counts && annotation && !plan)
        report(faults, FAULT("unreadablePlan", .field = ANNOTATION_PLAN), "cannot be read: %s",
               cause);
    return plan;
}

static bool any_trusts(const struct list *policies)
{
    list_each (const struct policy, policy, policies)
        if (tree_is_true(policy->rules, "trustClusterPolicies"))
            return true;
    return false;
}

/* All that can refuse an update, or spare one; NULL if nothing. The rest may differ while a change
 * reaches every replica. */
static json_t *binding_part(const struct policy *policy, bool trusted)
{
    json_t *all = policy->contribution;
    if (trusted && !policy->namespace)
        return all;
    if (policy->warn_only || (!policy->rules && !policy->enforced.count && !tree_get(all, "roles")))
        return NULL;
    return json_pack("[I, O?, O?, O?]", (json_int_t)policy->priority, policy->rules,
                     tree_get(all, "enforced"), tree_get(all, "roles"));
}

static bool has_one_like(const struct list *policies, const struct policy *policy, bool trusted)
{
    list_each (const struct policy, other, policies)
        if (text_equal(other->title, policy->title) &&
            (text_equal(other->pinned, policy->pinned) ||
             tree_equal(binding_part(other, trusted), binding_part(policy, trusted))))
            return true;
    return false;
}

static void check_policies(const struct list *these, const struct list *those,
                           struct faults *faults)
{
    bool trusted = any_trusts(these);
    list_each (const struct policy, policy, these)
        if (!has_one_like(those, policy, trusted) && binding_part(policy, trusted))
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
