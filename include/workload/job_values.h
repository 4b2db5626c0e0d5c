/* job_values.h: the values of the job itself that a policy may set, the same for every kind. */
#pragma once
#include "schema/shape.h"
#include "workload/kind.h"

/* {labels, annotations, suspend, ttlSecondsAfterFinished, activeDeadlineSeconds} */
extern const struct shape job_values_shape;

/* Where this kind keeps one of those; NULL if it has no such field. */
const char *const *job_value_at(const struct kind *kind, const char *name);

/* Those that the object has, in that shape. */
json_t *job_values_of(const struct kind *kind, const json_t *object);
