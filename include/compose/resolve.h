/* resolve.h: the stage between matching and merging, which decides what each source means for a new
 * job. It judges conditions, fills in variables, applies exceptions and drops the defaults that the
 * job declines. The merge and the plan see only what it leaves. */
#pragma once
#include "compose/compose.h"

/* Each entry with a condition or a variable counts its size once for each role, and a variable its
 * value each time that it is filled in. */
#define RESOLVE_MAX_WORK ((size_t)16 << 20)

/* Puts the resolved policies and inputs in place of the composition's. NULL if all were so already.
 */
struct resolution *resolve(struct composition *composition, struct faults *faults);

/* Refuses a job whose merge has changed what a condition or a variable read, since a second pass
 * would resolve it otherwise. */
void check_resolution(struct resolution *resolution, const struct job *merged,
                      struct faults *faults);

bool resolution_uses_name(const struct resolution *resolution);

/* Adds "entries" and "variables" to struct decision's explanation. `resolution` may be NULL. */
void explain_resolution(const struct resolution *resolution, json_t *explanation);
