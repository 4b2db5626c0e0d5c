/* The Pod step: whatever differs between the Pods of one template. */
#include "admission/claim_checks.h"
#include "admission/pod_owner.h"
#include "claims/volumes.h"
#include "merge/merge.h"
#include "policy/fields.h"
#include "policy/native.h"
#include "rank/rank_env.h"
#include "workload/names.h"
#include "workload/structure.h"
#include "json/tree.h"

#include <inttypes.h>

static bool has_placeholders(const json_t *pod)
{
    array_each (volume, tree_get(pod, "spec", "volumes"))
        if (placeholder_template(volume))
            return true;
    return false;
}

static bool is_toleration(enum field_id id)
{
    return id == FIELD_TOLERATIONS;
}

/* In every other kind the controller writes these over the template's, and it relies on them. */
static void restore_identity(json_t *draft, const json_t *pod, const char *map)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (tree_get(pod, "metadata", map), key, value)
        if (text_starts_with(key, "jobset.sigs.k8s.io/") ||
            text_starts_with(key, "batch.kubernetes.io/") ||
            text_among(key, KEYS("controller-uid", "job-name")))
            tree_put(draft, KEYS("metadata", map, key), value);
}

static json_t *with_resolved_values(const struct owner *owner, json_t *pod)
{
    struct list entries = { 0 };
    /* Trainer lets each entry's tolerations wipe those before it. */
    struct list overrides = native_overrides_of(owner->job.object, is_toleration);
    entries_add(&entries, &overrides, (struct entry){ .source = source_new(LEVEL_OVERRIDE, NULL) });
    const struct override *values = plan_pod_values(owner->plan, owner->role->name);
    if (values)
        entry_add(&entries, values, (struct entry){ .source = source_new(LEVEL_OWN, NULL) });

    struct job job = { .kind = owner->job.kind };
    list_add(&job.roles, &(struct role){ .name = owner->role->name, .template = pod });
    const struct role *merged = merge_plainly(&job, &entries)->roles.items[0];
    json_t *draft = tree_draft(merged->template);
    restore_identity(draft, pod, "labels");
    restore_identity(draft, pod, "annotations");
    /* These were derived from the old class. The API server derives them again, and calls us again.
     */
    if (!tree_equal(tree_get(draft, "spec", "priorityClassName"),
                    tree_get(pod, "spec", "priorityClassName"))) {
        tree_put(draft, KEYS("spec", "priority"), NULL);
        tree_put(draft, KEYS("spec", "preemptionPolicy"), NULL);
    }
    return draft;
}

static const char *no_such_replica(const struct owner *owner)
{
    const struct replica *replica = &owner->replica;
    return text_format(
        "the %s \"%s\" has no role \"%s\" with the index %s%" PRId64, owner->job.kind->name,
        owner->job.name, replica->role ? replica->role : "",
        has_replicated_jobs(owner->job.kind) ? text_format("%" PRId64 "-", replica->job_index) : "",
        replica->index);
}

static const char *why_no_claims(const struct review *review, const json_t *pod,
                                 const struct owner *owner)
{
    if (owner->status != OWNER_FOUND)
        return owner->cause;
    if (!owner->plan)
        return text_format("its job has no readable %s", ANNOTATION_PLAN);
    if (tree_get(owner->job.object, "metadata", "deletionTimestamp"))
        return "its job is being deleted";
    return owner->role ? check_own_job(review, pod, owner) : no_such_replica(owner);
}

/* Only the live job's plan says what to create; the Pod just says which volumes are waiting. */
static void resolve_claims(const struct review *review, const struct owner *owner, json_t *draft)
{
    const char *obstacle = why_no_claims(review, draft, owner);
    if (obstacle) {
        refuse(review->faults, "the Pod gets no claims: %s", obstacle);
        return;
    }
    struct table templates = { 0 };
    array_each (volume, tree_get(draft, "spec", "volumes")) {
        const char *name = placeholder_template(volume);
        const struct claim_template *template =
            claim_template_for(&owner->plan->claim_templates, name, owner->role->name);
        if (template && (template->scope == SCOPE_JOB || owner->role->indexed)) {
            table_put(&templates, name, template);
            tree_put(tree_edit_item(tree_edit_array(draft, KEYS("spec", "volumes")), volume_index),
                     KEYS("persistentVolumeClaim", "claimName"),
                     json_string(claim_name(template, &owner->job, &owner->replica)));
        } else if (name) {
            refuse(review->faults,
                   "the Pod gets no claims: its job has no claim template \"%s\" for the role %s",
                   name, owner->role->name);
        }
    }
    list_each (const struct claim_template, template, &templates.values)
        if (!faults_refuse(review->faults))
            provide_claim(review, &owner->job, template,
                          claim_for(template, &owner->job, &owner->replica));
}

static void rank_without_job(const struct review *review, const struct kind *kind, json_t *draft,
                             const char *cause)
{
    const struct replica replica = replica_of(kind, draft);
    if (!replica.role || !pod_wants_rank_env(kind, draft))
        return;
    struct rank rank = rank_from_pod(kind, &replica, draft);
    add_rank_env(kind, draft, replica.role, rank, review->faults);
    if (rank.needs_job)
        caution(review->faults, "%s not set: %s",
                rank.rank == RANK_UNSET ? "TRAINHOOK_NODE_RANK and TRAINHOOK_NUM_NODES are"
                                        : "TRAINHOOK_NUM_NODES is",
                cause);
}

static void rank_with_job(const struct review *review, const struct owner *owner, json_t *draft)
{
    const struct kind *kind = owner->job.kind;
    if (!owner->replica.role || !pod_wants_rank_env(kind, draft))
        return;
    struct rank rank = { RANK_UNSET, RANK_UNSET, false };
    if (owner->role)
        rank = rank_from_job(&owner->job, &owner->replica,
                             owner->plan && owner->plan->launcher_is_ranked);
    else
        caution(review->faults, "the Pod gets no rank: %s", no_such_replica(owner));
    add_rank_env(kind, draft, owner->replica.role, rank, review->faults);
}

static bool is_managed(const json_t *pod)
{
    return tree_get(pod, "metadata", "labels", LABEL_MANAGED) != NULL;
}

static bool is_of_jobset(const json_t *pod)
{
    return tree_get(pod, "metadata", "labels", LABEL_JOBSET_NAME) != NULL;
}

static void admit_with_job(const struct review *review, const struct kind *kind, json_t *pod)
{
    const struct owner owner = find_owner(review, pod);
    /* Without the label, request.c has cut what a merge would need. */
    bool of_trainjob = owner.plan && owner.job.kind->layout == LAYOUT_RUNTIME && is_of_jobset(pod);
    if (owner.status == OWNER_UNREADABLE || (of_trainjob && !owner.role)) {
        refuse(review->faults, "%s", of_trainjob ? no_such_replica(&owner) : owner.cause);
        return;
    }
    if (!of_trainjob && !is_managed(pod))
        return;
    json_t *draft = review->decision->object =
        of_trainjob ? with_resolved_values(&owner, pod) : tree_draft(pod);
    const struct reader damaged = { .faults = review->faults, .origin = ANNOTATION_PLAN };
    if (of_trainjob && !expect_pod_template(draft, NULL, &damaged))
        return;
    if (owner.status == OWNER_FOUND) {
        review->decision->kind = owner.job.kind->name;
        rank_with_job(review, &owner, draft);
    } else {
        rank_without_job(review, kind, draft, owner.cause);
    }
    if (has_placeholders(draft))
        resolve_claims(review, &owner, draft);
}

static bool needs_job(const struct kind *kind, const json_t *pod)
{
    /* Nothing on a JobSet's Pod says whether there is a TrainJob behind it. */
    if (has_replicated_jobs(kind) || has_placeholders(pod))
        return true;
    const struct replica replica = replica_of(kind, pod);
    return replica.role && pod_wants_rank_env(kind, pod) &&
           rank_from_pod(kind, &replica, pod).needs_job;
}

void admit_pod(const struct review *review)
{
    json_t *pod = review->request->object;
    const struct kind *kind = apparent_kind(pod);
    if (!kind || (!is_managed(pod) && !is_of_jobset(pod)))
        return;
    review->decision->step = STEP_POD;
    review->decision->kind = kind->name;
    if (!expect_pod_template(pod, NULL,
                             &(struct reader){ .faults = review->faults, .origin = "Pod" }))
        return;
    if (review->admission->cluster && needs_job(kind, pod)) {
        admit_with_job(review, kind, pod);
    } else if (has_placeholders(pod)) {
        refuse(review->faults, "the Pod gets no claims: %s", NO_API_SERVER);
    } else if (is_managed(pod)) {
        review->decision->object = tree_draft(pod);
        rank_without_job(review, kind, review->decision->object, NO_API_SERVER);
    }
}
