/* plan.h: the `trainhook.io/plan` annotation, which pins what applied to a job when it was created.
 * Jobs store it, so every version that was ever written must stay readable:
 *
 *   {"version": 4,
 *    "policies": [each policy's `pinned`, resolved, in rising precedence],
 *    "claims":   [each claim template in force, resolved],
 *    "inputs":   {annotation: its list, resolved},                        if it had to be
 *    "labels":   [each label that a policy added to the job],
 *    "pods":     {role: a PodSpecOverride of what its templates lack},    see job_defers_values
 *    "mirror":   true,                                                    in a manager's copy
 *    ...}                                                                 what the kind notes
 *
 * A resolved entry has no `when` and no variables, and may have
 * "resolved": {"index": its place as it was written, "roles": [the only ones that it is for]}.
 * In "pods", an envFrom entry with "position": "First" goes ahead of the container's own.
 *
 * An older release reads a newer plan part by part. So a member keeps its meaning for good, and a
 * release that merges by another rule raises the version. A job is merged by the rules of its own
 * version for life. */
#pragma once
#include "policy/documents.h"
#include "policy/policy.h"
#include "policy/version.h"

/* Half of what Kubernetes allows for all the annotations of an object. */
#define PLAN_MAX_BYTES ((size_t)128 * 1024)

struct plan {
    struct list policies;        /* of struct policy */
    struct list claim_templates; /* of struct claim_template */
    json_t *pods, *noted;
    int64_t version;
    bool mirror;
    json_t *inputs, *labels;
    const char *unread; /* why a part of it was left out, or may have been; NULL if none was */
};

/* The same plan always gives the same bytes. NULL, having refused, if they are too many. */
const char *plan_write(const struct plan *plan, struct faults *faults);

/* The annotation's value on a job; NULL if it has none. */
json_t *plan_annotation(const json_t *object);

/* NULL, with the reason in `cause`, if it is no plan at all. Pods have no need of the policies. */
struct plan *plan_read(const json_t *annotation, bool with_policies, const char **cause);

/* What the plan holds for the Pods of this role; NULL if nothing. */
struct override *plan_pod_values(const struct plan *plan, const char *role);

/* Why those are not all that the role's Pods must have; NULL if they are. */
const char *plan_lacks_pod_values(const struct plan *plan, const char *role);
