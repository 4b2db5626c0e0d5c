/* status.h: a stored policy's `status`, which says whether it is in force.
 * Private to the watch folder. */
#pragma once
#include "watch/store.h"

#include <jansson.h>

/* In words. `fault` is the policy's. */
const char *standing_text(enum standing standing, const char *fault);

/* What its status is to say. `loading_fails`: no change to its kind can be put to use. */
enum standing standing_of(const struct stored_policy *policy, bool loading_fails);

/* Sets the members of `policy` that are about the status, from the text of that. */
void status_read(struct stored_policy *policy, struct span text);

json_t *status_of(const struct stored_policy *policy, enum standing standing);
