/* preview.h: what the Pod step would do to the Pods of a job, without a cluster. */
#pragma once
#include "base/faults.h"
#include "cluster/cluster.h"

/* Runs the Pod step on the first `most_per_role` Pods of each role of a job that the job step has
 * admitted. `files` serves its runtime. NULL if it refuses; otherwise
 *   {"kind", "name", "pods": [{"name", "role", "index", "env": {container: {variable: value}},
 *                              "claims": {volume: claim name}}],
 *    "claims": [the PersistentVolumeClaims that those Pods make]}
 * with "env" for each init container, and each other one whose env the step changes. */
json_t *preview_pods(json_t *object, const char *namespace, const struct cluster *files,
                     int64_t most_per_role, struct faults *faults);
