/* runtime.h: where a TrainJob's runtime is, and what becomes of the templates in it. */
#pragma once
#include "cluster/cluster.h"
#include "policy/plan.h"
#include "workload/job.h"

/* Where spec.runtimeRef points. It does not check the reference, so the name may be NULL. */
struct lookup runtime_lookup(const struct kind *kind, const json_t *trainjob,
                             const char *namespace);

/* A runtime with the plan's roles and nothing in them. It is enough to judge a change of placement,
 * because whatever else it gets wrong it gets wrong for the old job and the new alike. */
json_t *stand_in_runtime(const struct plan *plan);

/* The job with what Trainer and the Pod step will make of its templates. `plan` may be NULL. */
const struct job *trainjob_as_planned(const struct job *job, const struct plan *plan);
