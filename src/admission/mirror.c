/* A job that a MultiKueue manager has copied to this worker. The manager's policies and this
 * cluster's both hold. */
#include "admission/steps.h"
#include "workload/kueue.h"
#include "workload/names.h"

static bool are_the_same(const struct list *these, const struct list *those)
{
    if (these->count != those->count)
        return false;
    list_each (const struct policy, policy, these)
        if (!text_equal(policy->pinned,
                        ((const struct policy *)those->items[policy_index])->pinned))
            return false;
    return true;
}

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
    /* Twice the same would only double the plan. */
    if (are_the_same(&plan->policies, &composition->policies))
        return;
    /* From the second pass on, the plan has this cluster's too. */
    list_each (const struct policy, policy, &plan->policies)
        if (!plan->mirror || policy->from_manager)
            list_add(&composition->policies, policy_from_manager(policy));
}
