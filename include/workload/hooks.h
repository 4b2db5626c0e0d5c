/* hooks.h: the code of a kind that a description cannot say. Any of it may be NULL. */
#pragma once
#include "base/faults.h"

struct ballot;
struct cluster;
struct composition;
struct job;
struct offer;
struct plan;
struct pod_place;
struct rank_clues;
struct replica;
struct role;
struct role_merge;
struct slot;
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
    /* Why a queue would not count this offer of a resource; NULL if it would. */
    const char *(*why_uncounted)(const struct ballot *container, const struct slot *slot,
                                 const struct offer *offer);
    /* With a runtime: a PodSpecOverride of what is left to write for a merged role. */
    json_t *(*pod_values)(const struct role_merge *role);
    /* Mends a merged job's templates, where the controller derives one from another. */
    void (*complete_merge)(struct job *merged);
    /* Adds to a draft of a role's template what the rest of the job's spec puts into its Pods. It
     * is judged, and never stored. */
    void (*add_from_spec)(json_t *draft, const struct job *job, const struct role *role);
    void (*check)(const struct composition *composition, struct faults *faults);
    /* Why a Pod may not get this request and limit together after all; NULL if it will. */
    const char *(*doubt_resource)(const struct job *job, const char *resource);

    /* Writes to a draft of the job what it needs beside its templates and its plan. */
    void (*store)(json_t *draft, const struct composition *composition, struct faults *faults);
    /* Takes that out again of a draft of a stored job. */
    void (*unstore)(json_t *draft, const struct plan *plan);
    /* With a runtime: as much of that as the plan tells, for whoever may read only the job. */
    json_t *(*runtime_from_plan)(const struct plan *plan);
    /* With a runtime: guards what `store` wrote, and finds the runtime to judge an update by. */
    void (*prepare_update)(struct update *update);
    /* The template to store in place of `merged`, where kubectl apply may have garbled `sent`. */
    json_t *(*mend_template)(const json_t *stored, const json_t *sent, json_t *merged);

    /* With a runtime: whether an object of a kind below it looks like one of its own. */
    bool (*looks_like_child)(const json_t *object);
    /* With a runtime: writes what the plan holds beside the values to a draft of a new child. */
    void (*complete_child)(json_t *draft, const struct plan *plan, const char *role);
    /* With `embeds`: the job as if it held the spec that this child has now. */
    json_t *(*with_childs_spec)(json_t *object, const json_t *child);
    /* In place of the description's labels. */
    struct replica (*replica_of)(const json_t *pod);
    /* Whether a Pod of one of its children looks like its own. */
    bool (*owns_pod)(const json_t *pod);
    /* With a runtime: mends a draft of a Pod or a child's template that has just got its values.
     * `made` is that as the controllers first made it. */
    void (*complete_pod)(json_t *draft, const struct job *job, const struct role *role,
                         const struct plan *plan, const json_t *made);
    /* In place of the description's `ranked`, for one role of one job. */
    const char *const *(*ranked)(const struct job *job, const char *role);
    /* What the Pod alone tells, which saves reading its job. */
    struct rank (*rank_from_pod)(const struct rank_clues *clues);

    /* For `render`, which has no API server and no controller: see stand_in.h. */
    json_t *(*with_defaults)(json_t *object);
    void (*add_env)(const struct pod_place *place, json_t *pod);
    void (*make_pod)(const struct pod_place *place, json_t *pod, json_t *owners);
};
