/* Checking a policy object before it is stored. */
#include "admission/steps.h"
#include "base/arena.h"
#include "json/tree.h"
#include "policy/advice.h"
#include "workload/owners.h"

void admit_policy(const struct review *review)
{
    const struct request *request = review->request;
    review->decision->step = STEP_POLICY;
    review->decision->kind = request->kind;
    /* A bad policy that got in while trainhook was down must still be able to leave. */
    if (review->endpoint != ENDPOINT_VALIDATE || is_being_deleted(request->object))
        return;

    /* Read from a copy, since a replica that holds the policy holds its spec too. */
    size_t before = arena_used();
    json_t *document = tree_draft(request->object);
    tree_put(document, KEYS("spec"), json_deep_copy(tree_get(document, "spec")));
    const struct reader reader = { .faults = review->faults, .origin = request->kind };
    const struct policy *policy = policy_read(document, &reader);
    if (!policy)
        return;
    if (policy->namespace && arena_used() - before > NAMESPACE_MAX_MEMORY)
        reject(&reader, PATH_KEY(NULL, "spec"),
               "takes more than the %zu MiB of memory that a namespace's policies have",
               NAMESPACE_MAX_MEMORY >> 20);
    policy_advise(policy, document, review->admission->now, &reader);
}
