/* claims.h: the claims that trainhook has made in a live cluster, and whether they are in use. */
#pragma once
#include "live/kubectl.h"
#include "workload/kind.h"

/* An array of {"namespace", "name", "kind", "job", "template", "role", "index", "size", "class",
 * "created", "retained": bool, "used": bool, "usedBy": "Pod/x"}, less what a claim lacks. "used" is
 * absent where Pods or the jobs of its kind may not be listed. With a `kind`, only those of that
 * `job`. */
json_t *live_claims(const struct kubectl *kubectl, const struct kind *kind, const char *job,
                    struct faults *faults);
