/* rank.h: a Pod's place in its ranked group, in which ranks run from 0 to count - 1, each once. */
#pragma once
#include "workload/replica.h"

enum { RANK_UNSET = -1 };

struct rank {
    int64_t rank, count; /* either may be RANK_UNSET */
    bool needs_job;      /* the live job would tell more */
};

/* What the Pod alone tells. */
struct rank rank_from_pod(const struct kind *kind, const struct replica *replica,
                          const json_t *pod);

/* For a replica that the job has. For a TrainJob, `job` is its JobSet, and `mpi` says whether its
 * runtime is an MPI one. */
struct rank rank_from_job(const struct job *job, const struct replica *replica, bool mpi);

/* Whether the number of Pods may change while the job runs, so that ranks are only ordinals. */
bool job_is_elastic(const struct job *job);
