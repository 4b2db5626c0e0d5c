/* provenance.h: whose values a merged role has. */
#pragma once
#include "merge/ballot.h"

/* Whether the offer has the value that its slot ended with, be it the winner or not. */
bool offer_stands(const struct slot *slot, const struct offer *offer);

/* Of struct entry, strongest first: those whose values stand, but for trainhook's own label. */
struct list entries_with_a_say(const struct role_merge *role);

/* Whether any of them is not native. */
bool has_merged_values(const struct role_merge *role);

/* A template of that role, less the entry's values. */
json_t *template_without(json_t *template, const struct role_merge *role,
                         const struct entry *entry);
