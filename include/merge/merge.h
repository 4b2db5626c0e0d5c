/* merge.h: the merge engine. It lays entries over a job's pod templates, one value at a time. */
#pragma once
#include "merge/source.h"
#include "workload/job.h"

/* Roles times entries, plus every value offered to every container, in one merge. */
#define MERGE_MAX_STEPS 500000
#define MERGE_MAX_NODE_TERMS 256

/* Lists of struct entry, in the order in which their new items are added: rising precedence. */
struct lineup {
    struct list all;
    struct list *by_role; /* those that apply to each of the job's roles */
    size_t steps;         /* what finding them took */
};

struct merge {
    struct lineup entries;
    struct faults *faults;
    int64_t version; /* of the plan whose rules apply */
    /* Claim templates (struct claim_template by name) of policies that are not in force; default
     * mounts of theirs are left out. May be NULL. */
    const struct table *unused_claims;
    /* The templates are final, so also refuse those that lack an enforced value. */
    bool verify;
    bool explain;
    /* A role that is like the one before it gets that one's ballots, which name the first. */
    bool shares_ballots;
    bool plain;               /* in merge_plainly */
    const struct job *stored; /* a job of a built-in kind as it was before this update, or NULL */

    /* Results. */
    struct job *merged;
    json_t *pod_values;  /* if the job defers values: a PodSpecOverride of them, by role */
    json_t *explanation; /* the "roles" of struct decision's */
    /* As keys, the values that have a fault. Give one merge another's to avoid repeats. */
    json_t *disputed;
    json_t *found;     /* as keys, the containers that untargeted entries have found in some role */
    struct list roles; /* of struct role_merge: how each role was decided */
    size_t steps;
};

/* Changes neither the job nor the entries. A value with a conflict is left as it was. */
void merge_job(struct merge *merge, const struct job *job);

/* The job that results from these entries, with no checks and no faults. */
struct job *merge_plainly(const struct job *job, struct lineup entries);
