/* kubeflow.h: the kinds of kubeflow.org, which have a map of replica types. Private to the kinds.
 */
#pragma once
#include "json/tree.h"
#include "rank/rank.h"
#include "workload/stand_in.h"

#define LABEL_REPLICA_TYPE "training.kubeflow.org/replica-type"
#define LABEL_REPLICA_INDEX "training.kubeflow.org/replica-index"

#define REPLICA_SPECS(member)                                                                      \
    .roles = ROLES({ KEYS("spec", member), .template_at = KEYS("template"),                        \
                     .count_at = KEYS("replicas"), .restart_at = KEYS("restartPolicy") }),         \
    .scale_at = KEYS("spec", member, "Worker", "replicas"),                                        \
    .suspend_at = KEYS("spec", "runPolicy", "suspend"),                                            \
    .ttl_at = KEYS("spec", "runPolicy", "ttlSecondsAfterFinished"),                                \
    .deadline_at = KEYS("spec", "runPolicy", "activeDeadlineSeconds")

#define REPLICA_LABELS .role_label = LABEL_REPLICA_TYPE, .index_label = LABEL_REPLICA_INDEX

extern const struct kind pytorch_job, xgboost_job, tensorflow_job, jax_job, paddle_job;
extern const struct kind mpi_job_v1, mpi_job_v2;

/* A `read`: an elasticPolicy lets the Workers grow. */
void read_elastic_policy(struct job *job);

/* A reservation's `reaches`: beside a Master, and only in `role` unless that is NULL. */
bool beside_master(const struct container_place *container, const char *role);

int64_t replicas_of(const struct job *job, const char *role_name);
int64_t rank_after_master(const struct pod_place *place);

/* A role may declare its own, named like "pytorchjob-port". */
int64_t port_of(const struct job *job, const char *role_name, int64_t fallback);
