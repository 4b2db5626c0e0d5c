/* shape.h: what a value must look like, and when two spellings of it mean the same. */
#pragma once
#include "yaml/reader.h"

struct shape;

/* Rejects every unknown field (naming the nearest known one), wrong type and invalid value in
 * `value`. A null member counts as absent. True if there was none. */
bool shape_check(const struct shape *shape, json_t *value, const struct path *at,
                 const struct reader *reader);

/* The shape of an object's member or a map's value, or for a NULL key of a list's item. NULL if
 * unknown; the functions below take a NULL shape to mean "compare as written". */
const struct shape *shape_inside(const struct shape *shape, const char *key);

/* Whether two values mean the same to Kubernetes: 1Gi is 1024Mi, and null, a server default or an
 * empty value that a typed round trip drops is the same as absent (NULL). Takes any value, checked
 * or not; members that the shape does not know are compared as written. */
bool shape_equal(const struct shape *shape, json_t *a, json_t *b);

/* Text that is the same for two values exactly when shape_equal holds. */
const char *shape_fingerprint(const struct shape *shape, json_t *value);

/* What an item is known by in this list: its merge keys, as in "53/UDP", or all of it if the list
 * has none. NULL if it lacks the only key. */
const char *shape_item_id(const struct shape *list, json_t *item);

/* A checked value as every API server schema takes it: without null members, and with a fractional
 * quantity as a string. It is `value` itself where nothing changes. */
json_t *shape_tidy(const struct shape *shape, json_t *value);
