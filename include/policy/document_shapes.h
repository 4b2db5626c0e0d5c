/* document_shapes.h: the shapes that the readers of trainhook's own documents share.
 * Private to the policy layer. */
#pragma once
#include "schema/shape_parts.h"

extern const struct shape overrides_shape, claim_templates_shape;
extern const struct shape target_jobs_shape;
extern const struct shape rank_env_shape;
extern const struct shape image_shape;
extern const struct shape match_shape;
extern const struct shape rules_shape;

/* Rejects each key of `map` that starts with `trainhook.io/`, but `allowed`, which may be NULL. */
bool check_no_own_keys(json_t *map, const char *allowed, const struct path *at,
                       const struct reader *reader);
