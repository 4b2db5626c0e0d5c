/* A job that a MultiKueue manager has copied to this worker. The manager's policies and this
 * cluster's both hold. */
#include "admission/steps.h"
#include "workload/kueue.h"
#include "workload/names.h"

bool is_a_managers_copy(const struct review *review)
{
    return has_origin_label(review->request->object) &&
           text_among(review->request->user, review->admission->mirror_users);
}

void add_managers_plan(const struct plan *plan, struct job *job, struct composition *composition,
                       struct faults *faults)
{
    if (plan->unread) {
        report(faults, FAULT("unreadablePlan", .field = ANNOTATION_PLAN),
               "the manager's cannot be read whole, so upgrade trainhook on this worker: %s",
               plan->unread);
        return;
    }
    composition->version = plan->version;
    job->copied_values = plan->pods;
    /* From the second pass on, the plan has this cluster's too. */
    list_each (const struct policy, policy, &plan->policies)
        if (!plan->mirror || policy->from_manager)
            list_add(&composition->policies, policy_from_manager(policy));
}
