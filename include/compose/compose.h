/* compose.h: merging everything that has a say in a job, and judging the outcome. */
#pragma once
#include "merge/merge.h"
#include "policy/inputs.h"
#include "policy/match.h"
#include "policy/plan.h"

#include <time.h>

struct composition {
    const struct job *job;
    struct list policies; /* of struct policy, in rising precedence as defaults */
    int64_t version;      /* of the plan whose rules apply */
    /* On UPDATE: fixes which claim templates are in force, and the values that wait in it. */
    const struct plan *pinned;
    /* Whether the job's templates are final: they must have each enforced value, and the rules
     * apply to them rather than to the merged ones. */
    bool final;
    const struct plan *carried; /* by a final job that is new; its Pods go by that. May be NULL */
    bool explain;
    bool placement_only; /* the runtime is empty, so the rest of the native overrides is left out */
    const struct job *stored; /* as in struct merge */
    /* Without a pinned plan, what to resolve by. */
    struct subject *subject;
    const char *name; /* that the job has, or is to get if a variable needs it; may be NULL */
    time_t now;

    /* Results. The policies are resolved, and unless it is final the job has their `job` values. */
    struct inputs inputs;
    struct resolution *resolution;   /* may be NULL */
    const struct ballot *job_values; /* may be NULL */
    struct merge merge;
    const struct job *judged;    /* the job as its Pods will be; NULL if it was too much to merge */
    struct list claim_templates; /* of struct claim_template: those in force */
    json_t *claims_left_out;     /* with `explain`: as in struct decision */
};

/* Reads the job's annotations, resolves, merges, and applies the checks and rules. Needs no API
 * server. */
void compose(struct composition *composition, struct faults *faults);

/* What to store of a merged role, where the job has templates of its own. */
json_t *template_to_write(const struct composition *composition, const struct role *merged);

/* An UPDATE of a job that has a plan, as its kind's prepare_update gets it. */
struct update {
    struct job job; /* as it was sent, with its roles not yet read. The hook sets its runtime */
    json_t *old;    /* whole */
    json_t *draft;
    const struct plan *plan;
    const struct cluster *cluster;
    bool final;
    struct faults *faults;
    bool placement_only; /* the hook sets this too */
};

/* For a kind's `check`: holds a changed copy of the judged job to the policies too. */
void judge_also(const struct composition *composition, const struct job *variant,
                struct faults *faults);
