/* pod_owner.h: finding the live job behind a Pod, whatever labels the job's author has set.
 * Private to the admission layer. */
#pragma once
#include "admission/steps.h"
#include "workload/replica.h"

struct owner {
    enum { OWNER_FOUND, OWNER_MISSING, OWNER_UNREADABLE } status;
    const char *cause; /* unless it was found */
    /* The job that a person submitted. With a runtime, it has the roles of its child. */
    struct job job;
    struct replica replica;
    const struct role *role;  /* NULL if the job has no such replica */
    const struct plan *plan;  /* without policies; NULL if the job has none */
    const char *labelled_uid; /* of a job that the Pod's labels led to, past its controller */
};

/* Reads from the API server, sharing the reads with the job's other Pods. */
struct owner find_owner(const struct review *review, const json_t *pod);

/* Why the Pod's controller is no child of that job; NULL if it is, or if it was read. */
const char *check_controller(const struct review *review, const json_t *pod,
                             const struct owner *owner);
