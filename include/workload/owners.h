/* owners.h: reading an object's ownerReferences. */
#pragma once
#include "workload/kind.h"

/* The ownerReference that is the object's controller, or NULL. */
json_t *controller_of(const json_t *object);

/* The ownerReference that makes this job a child of another, or NULL. */
json_t *parent_of(const struct kind *kind, const json_t *object);

/* Whether its controller is one of its kind's other_owners. */
bool has_other_owner(const struct kind *kind, const json_t *object);

bool is_being_deleted(const json_t *object);

/* The annotation that a child of a job with a plan has; NULL if it has none. */
json_t *child_mark(const json_t *object);

/* The kind of job behind this object, by what stays on it when its ownerReferences go; or NULL. */
const struct kind *apparent_maker(const struct kind *kind, const json_t *object);

/* The kind of job that a Pod says it belongs to; NULL if it is none of ours. */
const struct kind *apparent_kind(const json_t *pod);
