/* claim.h: the PersistentVolumeClaims that a job's templates stand for. Clusters store their names
 * and labels, so neither may change. */
#pragma once
#include "cluster/cluster.h"
#include "policy/documents.h"
#include "workload/replica.h"

/* `replica` matters only for scope Replica. */
json_t *claim_for(const struct claim_template *template, const struct job *job,
                  const struct replica *replica);

/* These take a claim from claim_for. */
const char *name_of_claim(const json_t *claim);
struct question *ask_for_claim(const struct cluster *cluster, const json_t *claim);
struct question *ask_to_create(const struct cluster *cluster, json_t *claim, bool dry_run);
/* `what` completes "the claim X ...". */
void report_claim(struct faults *faults, const struct claim_template *template, const json_t *claim,
                  struct fault fault, const char *what);

/* Names are joined with dashes, so two jobs may want the same: d-sweep-1 is both index 1 of `sweep`
 * and all of `sweep-1`. The one that comes second has this claim instead. */
json_t *with_spare_name(json_t *claim);

/* The claim of the template's that has this name, as its usual or its spare one; or NULL. */
json_t *claim_planned(const struct claim_template *template, const struct job *job,
                      const char *name);

/* Whether one of the templates (of struct claim_template) has such a claim. */
bool claim_is_wanted(const struct list *templates, const struct job *job, const char *name);

/* Up to `most` of the replicas (struct replica) that get a claim of their own from the template;
 * one for the other scopes. */
struct list claim_replicas(const struct claim_template *template, const struct job *job,
                           size_t most);

/* The labels that say what a claim was made for; ends with NULL. */
extern const char *const claim_identity[];

struct fitness {
    enum {
        CLAIM_USABLE,
        CLAIM_OUTLIVES, /* usable, but it has no owner and so will not go with the job */
        CLAIM_LEAVING,  /* an earlier job's, and on its way out */
        CLAIM_UNUSABLE,
    } verdict;
    const char *reason; /* completes "the claim X ..."; NULL if usable */
};

/* Whether `existing` can serve as `wanted`, which is from claim_for. */
struct fitness claim_fitness(const json_t *existing, const json_t *wanted, const struct job *job);

/* Whether trainhook made `existing`, which may be NULL, for another job or replica. */
bool claim_is_anothers(const json_t *existing, const json_t *wanted);

/* What `existing` has in place of something that `wanted` asks for; NULL if it has it all. */
const char *claim_unmet_request(const json_t *existing, const json_t *wanted);
