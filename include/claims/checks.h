/* checks.h: the two places where claims meet the API server. `cluster` may be NULL. */
#pragma once
#include "claims/claim.h"
#include "cluster/cluster.h"

/* A job with more planned claims is checked against the namespace's list of names, and then only
 * this many of those that exist are read. The Pod step checks every claim. */
#define CLAIMS_READ_AT_SUBMIT 32

/* At submit: refuses a job whose claims could not be made, or could not be taken up. */
void check_claims(const struct cluster *cluster, const struct job *job,
                  const struct list *templates, struct faults *faults);

/* In the Pod step: creates the claim, or makes sure that the one of that name will do. */
enum provision { CLAIM_CREATED, CLAIM_ADOPTED, CLAIM_REFUSED };
enum provision provide_claim(const struct cluster *cluster, const struct job *job,
                             const struct claim_template *template, const struct replica *replica,
                             bool dry_run, struct faults *faults);
