/* The policy loader and matcher, and that a policy comes back from a plan as it went in. */
#include "fuzz/target.h"
#include "policy/advice.h"
#include "policy/match.h"
#include "policy/version.h"
#include "yaml/yaml.h"

static json_t *namespace_labels(void *context)
{
    return context;
}

static void require_pinnable(const struct policy *policy)
{
    struct faults faults = { 0 };
    const struct policy *again =
        policy_read_pinned(json_loads(policy->pinned, JSON_ALLOW_NUL, NULL), PLAN_VERSION,
                           &(struct reader){ .faults = &faults, .origin = "plan" });
    require(again, "%s: %s", policy->pinned, refusal_message(&faults));
    require(text_equal(again->pinned, policy->pinned), "%s became %s", policy->pinned,
            again->pinned);
}

/* The set's index must agree with asking each policy. */
static void require_same_matches(const struct list *policies)
{
    json_t *labels = json_pack("{s:s, s:s}", "tier", "gpu", "profile", "nccl");
    struct subject subject = { "PyTorchJob", TESTBED_NAMESPACE, labels, namespace_labels, labels };
    size_t matches = 0;
    list_each (const struct policy, policy, policies)
        matches += policy_mismatch(policy, &subject) == NULL;
    size_t found = policies_matching(policy_set_new(policies), &subject).count;
    require(found == matches, "%zu policies match, but the set finds %zu", matches, found);
}

void fuzz(struct span input)
{
    struct list documents = { 0 };
    struct list policies = { 0 };
    struct faults faults = { 0 };
    require_faults(&faults, yaml_read(input, "input", &documents, &faults) &&
                                policies_read(&documents, &policies, &faults));
    /* The others reach a plan only with a job, as in review_fuzz.c. */
    list_each (const struct policy, policy, &policies)
        if (!policy->unresolved)
            require_pinnable(policy);
    require_same_matches(&policies);
    if (faults_refuse(&faults))
        return;
    policies_advise(&documents, &policies, 0, &faults);
    require(!faults_refuse(&faults), "advice refuses: %s", refusal_message(&faults));
}
