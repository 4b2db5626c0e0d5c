/* exception.h: a policy's `exceptions`, which waive some of its demands for some jobs. */
#pragma once
#include "policy/match.h"

#include <time.h>

bool exception_has_expired(const json_t *exception, time_t now);

/* Whether its `match` covers the job. */
bool exception_covers(json_t *exception, struct subject *subject);

/* Takes what it waives out of a draft of a policy's contribution, and notes it there, less its
 * `match`, which may name other teams. A waived item becomes null, to keep the others' places. */
void exception_apply(json_t *exception, json_t *draft);

/* Those that resolved policies have, each with its "policy". */
json_t *exceptions_in_use(const struct list *policies);

/* "maxPods, host-paths until 2027-03-01T00:00:00Z: the spring run" */
const char *exception_text(const json_t *exception);

/* Rejects each name in a `waive` of `spec` that is nothing of that policy's. */
bool check_waivers(const json_t *spec, const struct path *at, const struct reader *reader);
