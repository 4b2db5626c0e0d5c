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

    /* Read from a copy, since loading a stored policy takes the memory for its spec too. */
    size_t before = arena_used();
    json_t *document = tree_draft(request->object);
    tree_put(document, KEYS("spec"), json_deep_copy(tree_get(document, "spec")));
    const struct reader reader = { .faults = review->faults, .origin = request->kind };
    const struct policy *policy = policy_read(document, &reader);
    if (!policy)
        return;
    size_t memory = arena_used() - before;
    if (policy->namespace &&
        policy_size(strlen(tree_dump(tree_get(document, "spec"))), memory) > NAMESPACE_MAX_SIZE)
        reject(&reader, PATH_KEY(NULL, "spec"),
               "is larger than the %zu MiB that a namespace's TrainingPolicies may have together",
               NAMESPACE_MAX_SIZE >> 20);
    if (!policy->namespace && memory > CLUSTER_POLICY_MAX_MEMORY)
        reject(&reader, PATH_KEY(NULL, "spec"),
               "takes more than the %zu MiB of memory that a ClusterTrainingPolicy may have",
               CLUSTER_POLICY_MAX_MEMORY >> 20);
    policy_advise(policy, document, review->admission->now, &reader);
}
