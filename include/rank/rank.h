/* rank.h: a Pod's place in its ranked group, in which ranks run from 0 to count - 1, each once. */
#pragma once
#include "workload/replica.h"

enum { RANK_UNSET = -1 };

struct rank {
    int64_t rank, count; /* either may be RANK_UNSET */
    bool needs_job;      /* the live job would tell more */
};

#define UNRANKED ((struct rank){ RANK_UNSET, RANK_UNSET, false })

/* For a replica that the job has. */
struct rank rank_from_job(const struct job *job, const struct replica *replica);

/* What the Pod alone tells. */
struct rank rank_from_pod(const struct kind *kind, const struct replica *replica,
                          const json_t *pod);

/* The rest is for the kinds' hooks. */
struct rank_clues {
    const struct replica *replica;
    const json_t *pod, *env; /* the main container's */
};

/* The value of a variable; NULL if it has none. */
const char *clue_text(const struct rank_clues *clues, const char *name);

/* That as a number; -1 if it is none. */
int64_t clue_number(const struct rank_clues *clues, const char *name);

/* As much as is known, where a number that is not is negative. */
struct rank rank_of(int64_t rank, int64_t count);
