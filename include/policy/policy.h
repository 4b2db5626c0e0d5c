/* policy.h: ClusterTrainingPolicy and TrainingPolicy. One loader serves files, the cluster and the
 * plan. A policy lives in the arena that it was read in, and is never changed afterwards. */
#pragma once
#include "yaml/reader.h"

#define POLICY_GROUP "trainhook.io"
#define POLICY_API_VERSION POLICY_GROUP "/v1alpha1"
#define CLUSTER_POLICY_KIND "ClusterTrainingPolicy"
#define CLUSTER_POLICY_PLURAL "clustertrainingpolicies"
#define NAMESPACED_POLICY_KIND "TrainingPolicy"
#define NAMESPACED_POLICY_PLURAL "trainingpolicies"

/* What loading one stored ClusterTrainingPolicy may take. */
#define CLUSTER_POLICY_MAX_MEMORY ((size_t)48 << 20)

/* The TrainingPolicies of a namespace may be this large together. A request loads them all, which
 * takes up to MEMORY_PER_BYTE times as much. */
#define NAMESPACE_MAX_SIZE ((size_t)1 << 20)
enum { MEMORY_PER_BYTE = 32 };

/* The length of its JSON; or more, if loading it takes an unusual amount of memory for that. */
static inline size_t policy_size(size_t length, size_t memory)
{
    return length > memory / MEMORY_PER_BYTE ? length : memory / MEMORY_PER_BYTE;
}

struct match;

struct policy {
    const char *name;
    const char *namespace; /* NULL for a ClusterTrainingPolicy */
    const char *title;     /* "ClusterTrainingPolicy gpu", "TrainingPolicy team-a/gpu" */
    int64_t priority;
    bool warn_only;
    bool from_manager; /* it came in the plan of a MultiKueue manager's copy */
    const struct match *match;
    struct list defaults, enforced; /* of struct override */
    struct list claim_templates;    /* of struct claim_template */
    json_t *injected_volumes;       /* names; may be NULL */
    json_t *rules;                  /* checked; NULL if there are none */
    const char *help;               /* may be NULL */
    /* Its kind, name and namespace, and the members of its spec but `match`, side by side. Once it
     * is resolved, its `exceptions` are those that the job has, and its `roles`, if it has any, are
     * those that its demands were resolved for. */
    json_t *contribution;
    bool sets_job_values;
    bool unresolved;    /* it has conditions, variables or exceptions */
    const char *pinned; /* the contribution as a plan keeps it: compact JSON with sorted keys */
};

bool is_policy_kind(const char *api_version, const char *kind);

/* Rejects every fault and then returns NULL. */
struct policy *policy_read(json_t *document, const struct reader *reader);

/* Rejects every fault too, but gives the policy without the entries, rules and members that have
 * one. NULL if not even its name can be read. */
struct policy *policy_read_pinned(json_t *pinned, int64_t version, const struct reader *reader);

/* The same policy, as one that came from a manager. */
const struct policy *policy_from_manager(const struct policy *policy);

/* Reads every document (of struct yaml_document; lists are unwrapped) into `policies`. Refuses, by
 * file and line, whatever is no good policy, and two policies of one title. */
bool policies_read(const struct list *documents, struct list *policies, struct faults *faults);
