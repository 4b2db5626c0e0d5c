/* plan.h: the `trainhook.io/plan` annotation, which pins what applied to a job when it was created.
 * Jobs store it, so every version that was ever written must stay readable:
 *
 *   {"version": 1,
 *    "policies": [each policy's `pinned`, in rising precedence],
 *    "claims":   [each claim template in force, as written],
 *    "pods":     {role: a PodSpecOverride of what the Pod step writes},    TrainJobs only
 *    "launcherIsRanked": true or false}                                    on an MPI runtime only
 *
 * In "pods", an envFrom entry with "position": "First" goes ahead of the container's own.
 */
#pragma once
#include "policy/documents.h"
#include "policy/policy.h"

/* Half of what Kubernetes allows for all the annotations of an object. */
#define PLAN_MAX_BYTES ((size_t)128 * 1024)

struct plan {
    struct list policies;        /* of struct policy */
    struct list claim_templates; /* of struct claim_template */
    json_t *pods, *launcher_is_ranked;
};

/* The same plan always gives the same bytes. NULL, having refused, if they are too many. */
const char *plan_write(const struct plan *plan, struct faults *faults);

/* The annotation's value on a job; NULL if it has none. */
json_t *plan_annotation(const json_t *object);

/* NULL, with the reason in `cause`, if it cannot be read. Pods have no need of the policies. */
struct plan *plan_read(const json_t *annotation, bool with_policies, const char **cause);

/* What the plan has resolved for this role of a TrainJob; NULL if nothing. */
struct override *plan_pod_values(const struct plan *plan, const char *role);
