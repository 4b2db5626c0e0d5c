/* entries.h: lining up a job's sources for the merge engine. */
#pragma once
#include "compose/compose.h"

#define MAX_CLAIM_TEMPLATES 50

struct claim_candidate {
    const struct claim_template *template;
    const struct policy *policy; /* NULL for the job's own */
};

/* Of struct claim_candidate: for each name the template that wins, or its variants for
 * different roles. Refuses two
 * that tie, and a job's own whose name one of its volumes has. */
struct list claim_candidates(const struct composition *composition, struct faults *faults);

/* Refuses a job's own template that does not fit it, and warns of a claim that its Pods cannot use.
 */
void check_claim(const struct claim_candidate *claim, const struct job *merged,
                 struct faults *faults);

/* Refuses a volume that stands for a template which the job does not have. */
void check_placeholders(const struct composition *composition, struct faults *faults);

/* Of struct entry, in rising precedence: every source, with these claim candidates. */
struct list all_entries(const struct composition *composition, const struct list *claims);

/* Finds the entries that apply to each role. If that would pass MERGE_MAX_STEPS it finds none, and
 * the merge refuses the job. */
struct lineup line_up(const struct list *entries, const struct job *job);

/* What policies offer, without their claim templates. */
struct list policy_entries(const struct list *policies);

/* Only what policies enforce. */
struct list enforced_entries(const struct list *policies);

/* The job with what its controller and its plan will make of its templates. `plan` may be NULL. */
const struct job *job_as_planned(const struct job *job, const struct plan *plan);

/* A draft of a Pod or a pod template of this role, with the plan's values and the mark of that. */
json_t *with_planned_values(const struct job *job, const struct role *role, const struct plan *plan,
                            json_t *template);
