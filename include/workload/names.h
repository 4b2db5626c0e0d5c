/* names.h: the labels and annotations that trainhook reads and writes. */
#pragma once

#define TRAINHOOK_PREFIX "trainhook.io/"

#define ANNOTATION_OVERRIDES TRAINHOOK_PREFIX "pod-spec-overrides"
#define ANNOTATION_CLAIMS TRAINHOOK_PREFIX "volume-claim-templates"
#define ANNOTATION_RANK_ENV TRAINHOOK_PREFIX "rank-env"
#define ANNOTATION_MOUNTS TRAINHOOK_PREFIX "mounts"
#define ANNOTATION_PIP TRAINHOOK_PREFIX "pip-packages"
#define ANNOTATION_MAIN TRAINHOOK_PREFIX "main-container"
#define ANNOTATION_INJECTED TRAINHOOK_PREFIX "injected-volumes"
#define ANNOTATION_SKIP TRAINHOOK_PREFIX "skip-defaults"
#define ANNOTATION_PLAN TRAINHOOK_PREFIX "plan"

/* On the children of a job with a plan: the kind of that job, which they may come to lose. */
#define ANNOTATION_CHILD_OF TRAINHOOK_PREFIX "child-of"

/* On a pod template whose job keeps values for it in the plan: whether it has them. */
#define ANNOTATION_VALUES TRAINHOOK_PREFIX "values"
#define VALUES_PENDING "pending"
#define VALUES_WRITTEN "written"

#define LABEL_MANAGED TRAINHOOK_PREFIX "managed"

/* On claims. */
#define LABEL_JOB_KIND TRAINHOOK_PREFIX "job-kind"
#define LABEL_JOB_NAME TRAINHOOK_PREFIX "job-name"
#define LABEL_TEMPLATE TRAINHOOK_PREFIX "template"
#define LABEL_ROLE TRAINHOOK_PREFIX "role"
#define LABEL_INDEX TRAINHOOK_PREFIX "index"

/* With a container's name: the annotation that came before appArmorProfile. */
#define APP_ARMOR_PREFIX "container.apparmor.security.beta.kubernetes.io/"

/* Set by kubectl. */
#define ANNOTATION_LAST_APPLIED "kubectl.kubernetes.io/last-applied-configuration"
