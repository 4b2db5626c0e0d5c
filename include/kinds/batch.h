/* batch.h: the Job of batch/v1, which also makes the Pods of other kinds. Private to the kinds. */
#pragma once
#include "json/tree.h"
#include "rank/rank.h"
#include "workload/stand_in.h"

#define BATCH_PREFIX "batch.kubernetes.io/"
#define COMPLETION_INDEX BATCH_PREFIX "job-completion-index"
#define INDEX_VARIABLE "JOB_COMPLETION_INDEX"

extern const struct kind batch_job;

/* That variable, as the Job controller gives it to each container that lacks it. */
json_t *index_variable(void);

/* The API server gives these to a Job's template, and takes no other values for them. */
extern const char *const labels_of_a_job[];

/* Whether a Job's spec gives each Pod an index. */
bool is_indexed(const json_t *spec, bool by_default);

struct rank rank_from_completion_index(const struct rank_clues *clues);

/* Makes it a Pod of this Job, with no index if that is negative. */
void make_batch_pod(json_t *pod, const json_t *job, int64_t index);

/* Has a Job's spec wait for a Pod's end before it replaces it, so that two never write one disk. */
void keep_one_writer(json_t *spec);

/* A `store`: does so for each role with Replica claims, of a kind that has its templates in such
 * specs. */
void store_one_writer(json_t *draft, const struct composition *composition, struct faults *faults);

/* The Job's mend_template. */
json_t *with_stored_repeats(const json_t *stored, const json_t *sent, json_t *merged);
