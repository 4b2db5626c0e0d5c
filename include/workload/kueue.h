/* kueue.h: what Kueue, MultiKueue and AppWrapper make of a job, as far as the job shows it. */
#pragma once
#include "workload/job.h"

#define KUEUE_PREFIX "kueue.x-k8s.io/"

/* The account that MultiKueue's own script gives a manager on each worker. */
#define STOCK_MIRROR_USER "system:serviceaccount:kueue-system:multikueue-sa"

/* Whether it says that it is a manager's copy. Only its sender can prove that. */
bool has_origin_label(const json_t *object);

/* Whether this is the manager, and the job's Pods will run on a worker. */
bool job_runs_elsewhere(const struct job *job);

bool is_in_an_app_wrapper(const json_t *object);
