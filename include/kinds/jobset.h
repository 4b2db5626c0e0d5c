/* jobset.h: JobSet, whose roles and Pods a TrainJob has too. Private to the kinds. */
#pragma once
#include "kinds/batch.h"

#define JOBSET_PREFIX "jobset.sigs.k8s.io/"
#define LABEL_JOBSET_NAME JOBSET_PREFIX "jobset-name"

/* The keys lead to a JobSet's spec. */
#define REPLICATED_JOBS(...)                                                                       \
    ROLES({ KEYS(__VA_ARGS__, "replicatedJobs"), .name_key = "name",                               \
            .template_at = KEYS("template", "spec", "template"),                                   \
            .count_at = KEYS("template", "spec", "completions"),                                   \
            .at_once_at = KEYS("template", "spec", "parallelism"), .groups_at = KEYS("replicas"),  \
            .child_at = KEYS("template") })

#define JOBSET_PODS                                                                                \
    .role_label = JOBSET_PREFIX "replicatedjob-name", .group_label = JOBSET_PREFIX "job-index",    \
    .index_annotation = COMPLETION_INDEX, .children_only = true, .group_is = "Job name",           \
    .random_suffix = true

extern const struct kind job_set;

/* Completes a job whose roles were read from this spec of a JobSet. */
void read_jobset_spec(struct job *job, const json_t *spec);

/* Makes it a Pod of a Job of this JobSet. */
void make_jobset_pod(const struct pod_place *place, json_t *pod, const json_t *jobset,
                     json_t *owners);
