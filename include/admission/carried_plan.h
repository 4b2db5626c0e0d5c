/* carried_plan.h: the plan that a new job has at /validate. It rules the job for life, and someone
 * other than /mutate may have written it. Private to the admission layer. */
#pragma once
#include "compose/compose.h"

/* NULL if the job has none or, having refused, if it is no plan. */
const struct plan *carried_plan(const struct job *job, struct faults *faults);

/* Refuses one that binds the job otherwise than its policies do, or has a claim of its own making.
 */
void check_carried_plan(const struct composition *composition, struct faults *faults);
