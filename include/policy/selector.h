/* selector.h: Kubernetes label selectors. */
#pragma once
#include "base/list.h"

#include <jansson.h>
#include <stdbool.h>

struct requirement {
    const char *key;
    json_t *values; /* an array; NULL if any value will do */
    bool negated;   /* NotIn and DoesNotExist */
};

/* Of struct requirement, from a selector that has the right shape, or is NULL. */
struct list selector_from(json_t *selector);

/* The first requirement that `labels` (may be NULL) does not meet, or NULL. */
const struct requirement *selector_unmet(const struct list *selector, const json_t *labels);

/* `label tier is "cpu", but must be one of gpu, tpu` */
const char *requirement_mismatch(const struct requirement *requirement, const json_t *labels);

/* "a, b, c" for a message, from an array. An empty string, or what is no string, is written as
 * JSON. */
const char *texts_listing(json_t *texts);
