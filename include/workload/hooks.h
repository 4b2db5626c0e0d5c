/* hooks.h: the code of a kind that a description cannot say. Any of it may be NULL. */
#pragma once
#include "base/faults.h"

struct ballot;
struct cluster;
struct composition;
struct job;
struct override;
struct pod_place;
struct rank_clues;
struct role;
struct role_merge;
struct update;

struct kind_hooks {
    /* Whether an object with no trainhook.io/ annotation is a training job, under --jobs. */
    bool (*is_training)(const json_t *object, const char *jobs);
    /* The runtime that a job refers to; NULL, having refused, if it cannot be had. */
    json_t *(*fetch_runtime)(const struct job *job, const struct cluster *cluster,
                             struct faults *faults);
    /* Completes a job whose roles have been read. */
    void (*read)(struct job *job);

    /* Of struct override: what the controller lays over the templates by itself. The first rank
     * with the author's overrides, and the second above them. */
    struct list (*native_overrides)(const struct job *job);
    struct list (*native_values)(const struct job *job);
    /* Leaves out the offers that this kind cannot take. */
    void (*screen)(struct ballot *ballot);
    /* With a runtime: a PodSpecOverride of what the Pod step has to write for a merged role. */
    json_t *(*pod_values)(const struct role_merge *role);
    void (*check)(const struct composition *composition, struct faults *faults);
    /* Why a Pod may not get this request and limit together after all; NULL if it will. */
    const char *(*doubt_resource)(const struct job *job, const char *resource);

    /* Writes to a draft of the job what it needs beside its templates and its plan. */
    void (*store)(json_t *draft, const struct composition *composition, struct faults *faults);
    /* With a runtime: guards what `store` wrote, and finds the runtime to judge an update by. */
    void (*prepare_update)(struct update *update);
    /* The template to store in place of `merged`, where kubectl apply may have garbled `sent`. */
    json_t *(*mend_template)(const json_t *stored, const json_t *sent, json_t *merged);

    /* With a runtime: writes what its plan calls for to a draft of a new child that has its mark.
     */
    void (*complete_child)(json_t *draft, const struct cluster *cluster, const char *namespace,
                           struct faults *faults);
    /* Whether a Pod of one of its children looks like its own. */
    bool (*owns_pod)(const json_t *pod);
    /* With a runtime: a draft of the Pod with its role's `values`, which may be NULL. */
    json_t *(*complete_pod)(const struct job *job, const char *role, const struct override *values,
                            json_t *pod);
    /* In place of the description's `ranked`, for one role of one job. */
    const char *const *(*ranked)(const struct job *job, const char *role);
    /* What the Pod alone tells, which saves reading its job. */
    struct rank (*rank_from_pod)(const struct rank_clues *clues);

    /* For `render`, which has no API server and no controller: see stand_in.h. */
    json_t *(*with_defaults)(json_t *object);
    void (*add_env)(const struct pod_place *place, json_t *pod);
    void (*make_pod)(const struct pod_place *place, json_t *pod, json_t *owners);
};
