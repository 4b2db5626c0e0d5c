/* compose.h: merging everything that has a say in a job, and judging the outcome.
 * Private to the admission layer. */
#pragma once
#include "merge/merge.h"
#include "policy/inputs.h"
#include "policy/plan.h"

struct composition {
    const struct job *job;
    struct list policies; /* of struct policy, in rising precedence as defaults */
    /* On UPDATE: fixes which claim templates are in force, and a TrainJob's resolved values. */
    const struct plan *pinned;
    /* Whether the job's templates are final: they must have each enforced value, and the rules
     * apply to them rather than to the merged ones. */
    bool final;
    bool explain;
    bool placement_only; /* the runtime is a stand-in, so the rest of Trainer's entries is left out
                          */
    const json_t *stored_template; /* as in struct merge */

    /* Results. */
    struct inputs inputs;
    struct merge merge;
    struct list claim_templates; /* of struct claim_template: those in force */
    json_t *claims_left_out;     /* with `explain`: as in struct decision */
};

/* Reads the job's annotations, merges, and applies the checks and rules. Needs no API server. */
void compose(struct composition *composition, struct faults *faults);
