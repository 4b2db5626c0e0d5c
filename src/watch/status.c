#include "watch/status.h"

#include "base/instant.h"
#include "json/tree.h"
#include "watch/quota.h"

static const char *const reasons[STANDINGS] = {
    [STANDING_IN_FORCE] = "InForce",
    [STANDING_INVALID] = "Invalid",
    [STANDING_NAMESPACE_FULL] = "NamespaceFull",
    [STANDING_NO_ROOM] = "NoRoom",
    [STANDING_NOT_LOADED] = "NotLoaded",
};

const char *standing_text(enum standing standing, const char *fault)
{
    switch (standing) {
    case STANDING_INVALID:
        return fault ? fault : "";
    case STANDING_NAMESPACE_FULL:
        return text_format(
            "the namespace's TrainingPolicies are larger than the %zu MiB that it may "
            "have, so its training jobs are refused; shorten or delete some",
            NAMESPACE_MAX_SIZE >> 20);
    case STANDING_NO_ROOM:
        return text_format(
            "the TrainingPolicies of all namespaces are larger than %zu MiB, and this "
            "one's are among the largest, so its training jobs are refused; shorten "
            "or delete some",
            NAMESPACES_MAX_SIZE >> 20);
    case STANDING_NOT_LOADED:
        return "the ClusterTrainingPolicies together need more memory than there is, so the last "
               "set that loaded is in force";
    default:
        return "it applies to new jobs";
    }
}

enum standing standing_of(const struct stored_policy *policy, bool loading_fails)
{
    if (policy->fault)
        return STANDING_INVALID;
    if (policy->room != STANDING_IN_FORCE)
        return policy->room;
    if (!policy->text)
        return STANDING_UNKNOWN;
    return loading_fails && policy->reported != STANDING_IN_FORCE ? STANDING_NOT_LOADED
                                                                  : STANDING_IN_FORCE;
}

json_t *status_of(const struct stored_policy *policy, enum standing standing)
{
    bool ready = standing == STANDING_IN_FORCE;
    const char *since = policy->ready_since && policy->was_ready == ready
                            ? policy->ready_since
                            : instant_text(time(NULL));
    json_int_t generation = policy->generation;
    return json_pack("{s:I, s:[{s:s, s:s, s:s, s:s, s:I, s:s}]}", "observedGeneration", generation,
                     "conditions", "type", "Ready", "status", ready ? "True" : "False", "reason",
                     reasons[standing], "message", standing_text(standing, policy->fault),
                     "observedGeneration", generation, "lastTransitionTime", since);
}

void status_read(struct stored_policy *policy, struct span text)
{
    const char *cause = NULL;
    const json_t *status = text.length ? tree_parse(text, &cause) : NULL;
    const json_t *ready = tree_find(tree_get(status, "conditions"), "type", "Ready");
    policy->was_ready = text_equal(tree_text(ready, "status"), "True");
    policy->ready_since = tree_text(ready, "lastTransitionTime");
    policy->reported = STANDING_UNKNOWN;
    for (enum standing standing = 0; standing < STANDINGS; standing++)
        if (text_equal(tree_text(ready, "reason"), reasons[standing]) &&
            tree_equal(status, status_of(policy, standing)))
            policy->reported = standing;
}
