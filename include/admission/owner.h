/* owner.h: finding the live job behind a Pod or a child, whatever labels its author has set.
 * Private to the admission layer. */
#pragma once
#include "admission/steps.h"
#include "workload/replica.h"

struct owner {
    enum { OWNER_FOUND, OWNER_MISSING, OWNER_UNREADABLE } status;
    const char *cause; /* unless it was found */
    bool forbidden;    /* trainhook may not read that kind */
    /* If the last that was found has lost its parent: the kind of job that it had, and that in
     * words. */
    const struct kind *maker;
    const char *lost;
    /* The job that a person submitted. With a runtime, it has the roles of its child. */
    struct job job;
    struct replica replica;
    const struct role *role;  /* NULL if the job has no such replica */
    const struct plan *plan;  /* without policies; NULL if the job has none */
    const char *labelled_uid; /* of a job that the Pod's labels led to, past its controller */
};

/* Reads from the API server, sharing the reads with the job's other Pods. */
struct owner find_owner(const struct review *review, const json_t *pod);

/* The same for a child of the review's kind. `template`, that of its Pods, may be NULL. */
struct owner find_top_job(const struct review *review, json_t *child, const json_t *template);

/* Why the Pod's controller is no child of that job; NULL if it is, or if it was read. */
const char *check_controller(const struct review *review, const json_t *pod,
                             const struct owner *owner);

/* False, having refused, if the child could not get what its top job has for it. */
bool check_top(const struct review *review, const struct owner *top);

/* A draft of a Pod or a child's template, with the values that the plan holds for it. `made` is
 * that as the controllers first made it. Refuses if it cannot have them all. */
json_t *with_values(const struct review *review, const struct owner *owner, json_t *template,
                    const json_t *made);

const char *no_such_replica(const struct owner *owner);
