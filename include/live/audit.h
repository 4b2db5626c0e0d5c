/* audit.h: what policies would make of a cluster's jobs, if their authors submitted them again. */
#pragma once
#include "admission/admit.h"
#include "live/kubectl.h"

/* The cluster's policies of both kinds; NULL, having refused, if they cannot be listed. Warns of
 * each that does not load. */
const struct policy_set *live_policies(const struct kubectl *kubectl, struct faults *faults);

/* {"jobs":    [{"namespace", "kind", "name", "verdict", "plan",
 *               "findings": [{"refuses": bool, "policy", "rule", "message"}]}],
 *  "totals":  [{"policy", "rule", "refused": jobs, "warned": jobs}],
 *  "skipped": [each resource that may not be listed]}
 * A verdict is "allowed", "warned", "refused" or "unknown", and a plan "current", "outdated",
 * "none", "unreadable" or "unknown". "policy" is absent for a built-in check. */
json_t *audit_jobs(const struct kubectl *kubectl, struct admission admission,
                   struct faults *faults);
