/* job_ballot.h: merging what entries set under `job`, which is on the job itself. */
#pragma once
#include "merge/ballot.h"

/* The decided ballot; NULL if no entry has such a value. Of `merge` it reads the faults, the
 * version and `verify`. `suspend` counts only while `creating`. */
struct ballot *merge_job_values(struct merge *merge, const struct job *job,
                                const struct list *entries, bool creating);

/* Writes the winners to a draft of the job. With `stored`, only those that the job once had: the
 * rest cannot be new, so its CRD has dropped them. */
void put_job_values(json_t *draft, const struct ballot *ballot, const json_t *stored);

/* Takes out of a draft of a stored job the values that policies have put there, but for its labels,
 * which its plan lists. */
void take_job_values(json_t *draft, const struct ballot *ballot);

/* The labels that the job would get if it had none. `ballot` may be NULL. */
json_t *labels_from_policies(const struct ballot *ballot);

/* As the "values" of a role in struct decision's explanation. */
json_t *explain_job_values(const struct ballot *ballot);
