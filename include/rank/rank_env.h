/* rank_env.h: giving containers their Pod's rank and the framework's variables. */
#pragma once
#include "rank/rank.h"

/* Containers times the tree_bulk of the variables: well above what fits in a patch. */
#define RANK_ENV_MAX_BULK ((size_t)8 * 1024 * 1024)

/* Whether any container of the Pod is to get them. */
bool pod_wants_rank_env(const struct kind *kind, const json_t *pod);

/* Adds the variables to a draft of the Pod. One that a container sets itself stays. Refuses a
 * Pod that would get too much. */
void add_rank_env(const struct kind *kind, json_t *draft, const char *role, struct rank rank,
                  struct faults *faults);

/* Refuses names in the job's rank-env (may be NULL) that no role has as a container, warns of those
 * in a template's own, and warns of an elastic job's ranks if a container gets them. */
void check_rank_env(const struct job *merged, const char *job_wide, struct faults *faults);
