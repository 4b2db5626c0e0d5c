/* condition.h: the `when` of an entry or a constraint. */
#pragma once
#include "schema/shape.h"
#include "workload/job.h"

extern const struct shape condition_shape;

/* Whether every term of `when`, which may be NULL, holds for a role of the job. `why`, unless it is
 * NULL, gets the term that fails, or what each has found. */
bool condition_holds(json_t *when, const struct job *job, const struct role *role,
                     size_t *work_left, struct buffer *why);
