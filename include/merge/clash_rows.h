/* clash_rows.h: the table of clashes, in parts by topic, and the words that its rows share. It has
 * what lies between two fields, of which a policy may set one, and what a PodTemplate hides.
 * Whether a value is sound by itself is for the API server to say. Private to the merge engine. */
#pragma once
#include "json/tree.h"
#include "merge/clash.h"
#include "merge/stages.h"

/* Each ends with a zeroed row. */
extern const struct clash_row resource_clashes[], privilege_clashes[], profile_clashes[],
    network_clashes[], volume_clashes[], lifecycle_clashes[];

#define POD(...) IN_POD, .path = KEYS("spec", __VA_ARGS__)
#define OWN(...) IN_CONTAINER, .path = KEYS(__VA_ARGS__)
#define EITHER(...) IN_EITHER, .path = KEYS("spec", __VA_ARGS__)
#define SECURITY "securityContext"

static inline bool is_true(const struct part *part)
{
    return json_is_true(part->value);
}

static inline bool is_false(const struct part *part)
{
    return json_is_false(part->value);
}

static inline bool is_zero(const struct part *part)
{
    return json_is_integer(part->value) && json_integer_value(part->value) == 0;
}

static inline bool reads(const struct part *part, const char *text)
{
    return text_equal(json_string_value(part->value), text);
}

static inline bool same_name(const struct part *one, const struct part *other)
{
    return text_equal(tree_text(one->value, "name"), tree_text(other->value, "name"));
}

/* The kubelet passes over a volume that nothing uses. */
static inline bool is_in_use(const struct part *volume)
{
    return json_object_get(volumes_in_use(volume->ballot->role), tree_text(volume->value, "name"));
}
