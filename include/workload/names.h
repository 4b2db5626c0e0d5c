/* names.h: the labels and annotations that trainhook reads and writes. */
#pragma once

#define TRAINHOOK_PREFIX "trainhook.io/"

#define ANNOTATION_OVERRIDES TRAINHOOK_PREFIX "pod-spec-overrides"
#define ANNOTATION_CLAIMS TRAINHOOK_PREFIX "volume-claim-templates"
#define ANNOTATION_RANK_ENV TRAINHOOK_PREFIX "rank-env"
#define ANNOTATION_MOUNTS TRAINHOOK_PREFIX "mounts"
#define ANNOTATION_PIP TRAINHOOK_PREFIX "pip-packages"
#define ANNOTATION_PLAN TRAINHOOK_PREFIX "plan"

#define LABEL_MANAGED TRAINHOOK_PREFIX "managed"

/* On claims. */
#define LABEL_JOB_KIND TRAINHOOK_PREFIX "job-kind"
#define LABEL_JOB_NAME TRAINHOOK_PREFIX "job-name"
#define LABEL_TEMPLATE TRAINHOOK_PREFIX "template"
#define LABEL_ROLE TRAINHOOK_PREFIX "role"
#define LABEL_INDEX TRAINHOOK_PREFIX "index"

/* Set by kubectl. */
#define ANNOTATION_LAST_APPLIED "kubectl.kubernetes.io/last-applied-configuration"

/* Set by the controllers on Pods. */
#define LABEL_REPLICA_TYPE "training.kubeflow.org/replica-type"
#define LABEL_REPLICA_INDEX "training.kubeflow.org/replica-index"
#define LABEL_JOB_ROLE "training.kubeflow.org/job-role"
#define LABEL_JOBSET_NAME "jobset.sigs.k8s.io/jobset-name"
#define LABEL_JOBSET_UID "jobset.sigs.k8s.io/jobset-uid"
#define LABEL_REPLICATED_JOB "jobset.sigs.k8s.io/replicatedjob-name"
#define LABEL_JOB_INDEX "jobset.sigs.k8s.io/job-index"
#define ANNOTATION_COMPLETION_INDEX "batch.kubernetes.io/job-completion-index"
