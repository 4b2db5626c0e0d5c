/* pod_owner.h: finding the live job behind a Pod, whatever labels the job's author has set.
 * Private to the admission layer. */
#pragma once
#include "admission/steps.h"
#include "policy/plan.h"
#include "workload/replica.h"

struct owner {
    enum { OWNER_FOUND, OWNER_MISSING, OWNER_UNREADABLE } status;
    const char *cause; /* unless it was found */
    /* The job that a person submitted. A TrainJob has the roles and sizes of its JobSet. */
    struct job job;
    struct replica replica;
    const struct role *role; /* NULL if the job has no such replica */
    const struct plan *plan; /* without policies; NULL if the job has none */
    const char *jobset_uid;  /* if the Pod's own Job was passed over on the way */
};

/* The kind of job that a Pod says it belongs to; NULL if it is none of ours. */
const struct kind *apparent_kind(const json_t *pod);

/* Reads from the API server, sharing the reads with the job's other Pods. */
struct owner find_owner(const struct review *review, const json_t *pod);

/* Why the Pod's own Job is not the child of that JobSet; NULL if it is, or if none was passed over.
 */
const char *check_own_job(const struct review *review, const json_t *pod,
                          const struct owner *owner);
