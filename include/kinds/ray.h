/* ray.h: KubeRay's RayCluster, and its RayJob, which holds a cluster's spec and makes one from it.
 * Private to the kinds. */
#pragma once
#include "json/tree.h"
#include "rank/rank.h"
#include "workload/stand_in.h"

#define RAY_PREFIX "ray.io/"
#define LABEL_GROUP RAY_PREFIX "group"
#define LABEL_NODE_TYPE RAY_PREFIX "node-type"
#define LABEL_RAY_REPLICA RAY_PREFIX "worker-group-replica-index"
#define LABEL_RAY_HOST RAY_PREFIX "replica-host-index"
#define LABEL_MADE_FOR RAY_PREFIX "originated-from-crd"

#define HEAD "head"
#define HEAD_GROUP "headgroup" /* what its Pod's label says */
#define SUBMITTER "submitter"
#define SUBMITTER_TEMPLATE "submitterPodTemplate"
#define CLEANUP "redis-cleanup"

/* `when` is their `applies`, and the keys lead to a cluster's spec. */
#define RAY_GROUPS(when, ...)                                                                      \
    { KEYS(__VA_ARGS__, "headGroupSpec"), .name = HEAD, .applies = (when),                         \
      .template_at = KEYS("template") },                                                           \
    {                                                                                              \
        KEYS(__VA_ARGS__, "workerGroupSpecs"), .name_key = "groupName", .applies = (when),         \
                                               .template_at = KEYS("template")                     \
    }

#define RAY_PODS                                                                                   \
    .role_label = LABEL_GROUP, .index_needs = "KubeRay's feature gate RayMultiHostIndexing"

#define RAY_KIND(name, plural)                                                                     \
    KIND("ray.io", "v1", name, plural),                                                            \
        .suspend_at = KEYS("spec", "suspend"), .first_is_main = true,                              \
        .own_init_containers = KEYS("wait-gcs-ready", "wait-for-tls-ip-san")

#define RAY_HOOKS                                                                                  \
    .add_from_spec = add_from_cluster_spec, .replica_of = ray_replica_of, .ranked = ray_ranked,    \
    .rank_from_pod = ray_rank_from_pod

extern const struct kind ray_cluster, ray_job;

/* groups.c: the spec of the cluster that either kind of job has. */
json_t *cluster_spec(const struct job *job);
bool autoscales(const struct job *job);
bool is_head(const struct role *role);
bool is_worker_group(const struct role *role);
void read_groups(struct job *job);
struct replica ray_replica_of(const json_t *pod);
const char *const *ray_ranked(const struct job *job, const char *role);
struct rank ray_rank_from_pod(const struct rank_clues *clues);
/* Makes it a Pod of this cluster. */
void make_cluster_pod(const struct pod_place *place, json_t *pod, const json_t *cluster);

/* options.c: what a cluster's spec has outside its templates. */
void read_storage(struct job *job);
void add_from_cluster_spec(json_t *draft, const struct job *job, const struct role *role);
/* That of the first container. */
json_t *ray_image(const json_t *template);

/* submitter.c, for a RayJob. */
bool has_own_cluster(const json_t *object);
bool has_known_submitter(const json_t *object);
json_t *default_submitter(const struct job *job);
/* NULL if it has none that is known. */
struct role *submitter_of(const struct job *job);
void screen_submitter(struct ballot *ballot);
void follow_head_image(struct job *merged);
void check_submitter(const struct composition *composition, struct faults *faults);

/* cluster.c: the hooks that the two kinds share. */
void read_cluster(struct job *job);
void check_cluster(const struct composition *composition, struct faults *faults);
