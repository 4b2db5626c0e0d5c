/* claim_checks.h: the two places where claims meet the API server.
 * Private to the admission layer. */
#pragma once
#include "admission/steps.h"
#include "claims/claim.h"

/* A job with more planned claims is checked against the namespace's list of names, and then only
 * this many of those that exist are read. The Pod step checks every claim. */
#define CLAIMS_READ_AT_SUBMIT 32

/* At submit: refuses a job whose claims could not be made, or could not be taken up. */
void check_claims(const struct review *review, const struct job *job, const struct list *templates);

/* In the Pod step: creates the claim or makes sure that the one of that name will do. */
void provide_claim(const struct review *review, const struct job *job,
                   const struct claim_template *template, json_t *claim);
