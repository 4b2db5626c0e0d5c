/* provision.h: the Pod step's part in a claim. */
#pragma once
#include "claims/claim.h"
#include "cluster/cluster.h"

struct provision {
    enum { CLAIM_CREATED, CLAIM_ADOPTED, CLAIM_REFUSED } outcome;
    const char *name;
};

/* Creates the claim, or makes sure that the one that is there will do. */
struct provision provide_claim(const struct cluster *cluster, const struct job *job,
                               const struct claim_template *template, const struct replica *replica,
                               bool dry_run, struct faults *faults);
