/* stored.h: keeping an update from changing a pod template that it did not mean to.
 * Private to the admission layer. */
#pragma once
#include "workload/job.h"

/* What the update leaves alone stays as it is, even if a later webhook took something out of it:
 * most of a template is immutable, and the update would fail. `stored` may be NULL. */
json_t *template_to_store(const struct kind *kind, const struct role *stored, json_t *sent,
                          json_t *merged);

/* Whether it is of a built-in kind and lists a variable twice. Such a template needs
 * template_to_store even if the merge leaves it alone. */
bool apply_may_garble(const struct kind *kind, const json_t *template);
