/* owners.h: reading an object's ownerReferences. */
#pragma once
#include "workload/kinds.h"

#include <jansson.h>

/* The ownerReference that is the object's controller, or NULL. */
json_t *controller_of(const json_t *object);

/* The kind that an ownerReference names; NULL if it is none of ours. */
const struct kind *kind_of_owner(const json_t *owner);

/* The ownerReference that makes this job a child of another, or NULL. */
json_t *parent_of(const struct kind *kind, const json_t *object);
