/* steps.h: the handlers that admit() chooses between. Private to the admission layer. */
#pragma once
#include "admission/admit.h"
#include "workload/job.h"

#define NO_API_SERVER "no API server is configured (see --kubeconfig)"

/* One request on its way to a decision. A handler adds faults, and sets decision->object to a draft
 * if it wants changes. */
struct review {
    const struct admission *admission;
    enum endpoint endpoint;
    const struct request *request;
    const struct kind *kind; /* of the job; NULL for a Pod */
    struct decision *decision;
    struct faults *faults;
};

void admit_job_create(const struct review *review);
void admit_job_update(const struct review *review);
void admit_child(const struct review *review, const json_t *parent);
void admit_scale(const struct review *review);
void admit_pod(const struct review *review);
void admit_policy(const struct review *review);

/* The request's old object with its spec; NULL, having refused, if that cannot be read. */
json_t *review_old_object(const struct review *review);

/* Asks the API server, and fails with a cause if none is configured. */
struct cluster_reply review_get(const struct review *review, const struct lookup *lookup);

/* Where a job of this kind and name is, in the request's namespace. */
struct lookup job_lookup(const struct review *review, const struct kind *kind, const char *name);
