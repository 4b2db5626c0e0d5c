/* controllers.h: the objects that a job's controllers would make, as far as the Pod step reads
 * them. Only the preview needs these; the server sees the real ones. */
#pragma once
#include "workload/job.h"

/* Stands for the random end of a generated name. */
#define GENERATED_SUFFIX "xxxxx"

/* One Pod of a job that has a name and a uid. */
struct pod_place {
    const struct job *job;
    const struct role *role;
    int64_t job_index, index;
};

/* The Pod at this place. Adds to the array `owners` the objects between it and its job. */
json_t *controller_pod(const struct pod_place *place, json_t *owners);

/* Adds the variables that the framework's controller sets to a draft of the Pod. */
void controller_add_env(const struct pod_place *place, json_t *pod);

/* The name of a Kubeflow job's Pod: "bert-worker-0". */
const char *replica_host(const struct job *job, const char *role, int64_t index);
