/* replica.h: which of a job's Pods a Pod is. */
#pragma once
#include "workload/job.h"

struct replica {
    const char *role; /* lower case */
    int64_t group;    /* 0 unless it is `grouped` */
    int64_t index;    /* the replica or completion index; -1 if it has none */
    bool grouped;
};

/* What a Pod of a job of this kind says of itself. `role` is NULL if it does not say. */
struct replica replica_of(const struct kind *kind, const json_t *pod);

/* The replica's role, if the job has that role and index, or its kind may give no index; otherwise
 * NULL. */
const struct role *replica_role(const struct job *job, const struct replica *replica);

/* "3", or "0-3" with a group. Claims' names and labels hold it, so it must not change. */
const char *replica_index_text(const struct replica *replica);

/* Whether a Pod, or a Job, is labelled as the one that cleans up after a job of this kind. */
bool is_cleanup(const struct kind *kind, const json_t *object);
