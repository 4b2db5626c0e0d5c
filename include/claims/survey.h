/* survey.h: checking a job's claims at submit, in one round trip however many they are. What a
 * list leaves out is checked by the Pod step alone. `cluster` may be NULL. */
#pragma once
#include "claims/claim.h"
#include "cluster/cluster.h"

/* Asks all that the checks need. NULL if there is nothing to check, or nothing to check it with. */
struct survey *survey_claims(const struct cluster *cluster, const struct job *job,
                             const struct list *templates);

/* Refuses a job whose claims could not be made, or could not be taken up. Returns whether they all
 * exist already. */
bool check_claims(struct survey *survey, struct faults *faults);

/* An array of the claims that jobs of this one's name have made; may be NULL. */
json_t *claims_of_namesakes(const struct survey *survey);

/* Warns of those of `existing` that an earlier job of this name has retained, and that this one
 * will not take up. */
void check_leftovers(json_t *existing, const struct job *job, const struct list *templates,
                     struct faults *faults);

/* NULL if there is nobody to ask. */
struct question *ask_for_quotas(const struct cluster *cluster, const struct job *job);

/* Refuses a job whose claims (of struct claim) a quota could never hold together. False if the
 * quotas cannot be read. */
bool check_quotas(struct question *quotas, const struct list *claims, struct faults *faults);
