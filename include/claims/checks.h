/* checks.h: where claims meet the API server. `cluster` may be NULL. */
#pragma once
#include "claims/claim.h"
#include "cluster/cluster.h"

/* A job with more planned claims is checked against the namespace's list of names, and then only
 * this many of those that exist are read. The Pod step checks every claim. */
#define CLAIMS_READ_AT_SUBMIT 32

/* At submit: refuses a job whose claims could not be made, or could not be taken up. Returns
 * whether the templates' claims all exist already. */
bool check_claims(const struct cluster *cluster, const struct job *job,
                  const struct list *templates, struct faults *faults);

/* At submit: refuses a job whose claims (of struct claim) a quota could never hold together. False
 * if the quotas cannot be read. */
bool check_quotas(const struct cluster *cluster, const struct job *job, const struct list *claims,
                  struct faults *faults);

/* In the Pod step: creates the claim, or makes sure that the one that is there will do. */
struct provision {
    enum { CLAIM_CREATED, CLAIM_ADOPTED, CLAIM_REFUSED } outcome;
    const char *name;
};

struct provision provide_claim(const struct cluster *cluster, const struct job *job,
                               const struct claim_template *template, const struct replica *replica,
                               bool dry_run, struct faults *faults);

/* At submit: warns of the claims that an earlier job of this name has retained, and that this one
 * will not take up. */
void check_leftovers(const struct cluster *cluster, const struct job *job,
                     const struct list *templates, struct faults *faults);
