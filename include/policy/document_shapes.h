/* document_shapes.h: the shapes that the readers of trainhook's own documents share.
 * Private to the policy layer. */
#pragma once
#include "policy/documents.h"
#include "schema/shape_parts.h"

extern const struct shape overrides_shape, claim_templates_shape;
extern const struct shape exceptions_shape, resolved_constraint_shape;
/* An item's `resolved`, in a plan: its index as it was written, and for an entry its roles. */
extern const struct shape resolved_shape;
extern const struct shape target_jobs_shape, item_name_shape;
extern const struct shape rank_env_shape;
extern const struct shape image_shape;
extern const struct shape match_shape;
extern const struct shape rules_shape;
extern const struct shape name_pattern_shape;

#define NAME_PATTERN                                                                               \
    .type = SHAPE_STRING, .description = "a name, or a pattern of one with '*' for any characters"

/* Rejects a name that is none of `known` (of char). */
bool check_among(json_t *name, const struct list *known, const struct path *at,
                 const struct reader *reader);

/* The reader for such a list. */
struct reader list_reader(struct list_source source, const struct reader *reader);

/* Rejects each key of `map` that starts with `trainhook.io/`, but `allowed`, which may be NULL. */
bool check_no_own_keys(json_t *map, const char *allowed, const struct path *at,
                       const struct reader *reader);

/* Rejects a `min` that is above the `max` beside it. */
shape_checker check_bounds;

/* Rejects a member that is there with no value, and would mean too much if it were left out. */
bool check_not_blank(const json_t *object, const char *key, const struct path *at,
                     const struct reader *reader);
