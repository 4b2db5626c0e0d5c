/* The Pod step: whatever differs between the Pods of one template. */
#include "admission/owner.h"
#include "claims/provision.h"
#include "claims/volumes.h"
#include "json/tree.h"
#include "policy/installer.h"
#include "rank/rank_env.h"
#include "workload/injected.h"
#include "workload/names.h"
#include "workload/owners.h"
#include "workload/structure.h"
#include "workload/template.h"

#define NO_CLAIMS "the Pod gets no claims: "

static bool has_placeholders(const json_t *pod)
{
    array_each (volume, tree_get(pod, "spec", "volumes"))
        if (placeholder_template(volume))
            return true;
    return false;
}

static const char *why_no_claims(const struct review *review, const json_t *pod,
                                 const struct owner *owner)
{
    if (owner->status != OWNER_FOUND)
        return owner->cause;
    if (!owner->plan)
        return text_format("its job has no readable %s", ANNOTATION_PLAN);
    if (is_being_deleted(owner->job.object))
        return "its job is being deleted";
    return owner->role ? check_controller(review, pod, owner) : no_such_replica(owner);
}

static void give_claim(const struct review *review, const struct owner *owner,
                       const struct claim_template *template, json_t *draft)
{
    bool dry_run = review->request->dry_run;
    const struct provision claim = provide_claim(review->cluster, &owner->job, template,
                                                 &owner->replica, dry_run, review->faults);
    review->decision->claims_created += claim.outcome == CLAIM_CREATED && !dry_run;
    review->decision->claims_adopted += claim.outcome == CLAIM_ADOPTED;
    json_t *volumes = tree_edit_array(draft, KEYS("spec", "volumes"));
    array_each (volume, volumes)
        if (text_equal(placeholder_template(volume), template->name))
            tree_put(tree_edit_item(volumes, volume_index),
                     KEYS("persistentVolumeClaim", "claimName"), json_string(claim.name));
}

/* Only the live job's plan says what to create; the Pod just says which volumes are waiting. */
static void resolve_claims(const struct review *review, const struct owner *owner, json_t *draft)
{
    const char *obstacle = why_no_claims(review, draft, owner);
    if (obstacle || !owner->plan) {
        report(review->faults, FAULT("noClaims"), NO_CLAIMS "%s", obstacle);
        return;
    }
    struct table templates = { 0 };
    array_each (volume, tree_get(draft, "spec", "volumes")) {
        const char *name = placeholder_template(volume);
        const struct claim_template *template =
            claim_template_for(&owner->plan->claim_templates, name, owner->role);
        const char *lacking = owner->replica.index < 0 ? owner->job.kind->pods.index_needs : NULL;
        if (template && template->scope == SCOPE_REPLICA && lacking) {
            report(review->faults, FAULT("noClaims", .source = name),
                   NO_CLAIMS "\"%s\" is for each replica, and a Pod has no index without %s", name,
                   lacking);
        } else if (template && (template->scope == SCOPE_JOB || owner->role->indexed)) {
            table_put(&templates, name, template);
        } else if (name) {
            const char *unread = owner->plan->unread;
            report(review->faults, FAULT("noClaims", .source = name),
                   NO_CLAIMS "its job has no claim template \"%s\" for the role %s%s%s", name,
                   owner->role->name, unread ? " that can be read: " : "", unread ? unread : "");
        }
    }
    list_each (const struct claim_template, template, &templates.values)
        if (!faults_refuse(review->faults))
            give_claim(review, owner, template, draft);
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
        report(review->faults, FAULT("noRank", .warning = true), "%s not set: %s",
               rank.rank == RANK_UNSET ? "TRAINHOOK_NODE_RANK and TRAINHOOK_NUM_NODES are"
                                       : "TRAINHOOK_NUM_NODES is",
               cause);
}

static void rank_with_job(const struct review *review, const struct owner *owner, json_t *draft)
{
    const struct kind *kind = owner->job.kind;
    if (!owner->replica.role || !pod_wants_rank_env(kind, draft))
        return;
    struct rank rank = UNRANKED;
    if (owner->role)
        rank = rank_from_job(&owner->job, &owner->replica);
    else
        report(review->faults, FAULT("noRank", .warning = true), "the Pod gets no rank: %s",
               no_such_replica(owner));
    add_rank_env(kind, draft, owner->replica.role, rank, review->faults);
}

static bool is_managed(const json_t *pod)
{
    return tree_get(pod, "metadata", "labels", LABEL_MANAGED) != NULL;
}

/* Why the Pod would lack values that its job had for it; NULL if it would not. */
static const char *why_no_values(const struct owner *owner, const json_t *pod)
{
    if (owner->status == OWNER_UNREADABLE)
        return owner->cause;
    if (values_are(pod, VALUES_PENDING) && !owner->plan)
        return owner->cause ? owner->cause : "its job has no readable " ANNOTATION_PLAN;
    bool has_them =
        owner->maker && owner->maker->runtimes ? values_are(pod, VALUES_WRITTEN) : is_managed(pod);
    return has_them ? NULL : owner->lost;
}

/* A manager's copy leaves its containers to this step, and a Job of release 1 all its values. */
static bool lacks_values(const struct owner *owner, const json_t *pod)
{
    return owner->plan && !values_are(pod, VALUES_WRITTEN) &&
           (values_are(pod, VALUES_PENDING) || owner->job.kind == kind_marking(pod));
}

static void admit_with_job(const struct review *review, const struct kind *kind, json_t *pod)
{
    const struct owner owner = find_owner(review, pod);
    const char *obstacle = why_no_values(&owner, pod);
    if (obstacle)
        report(review->faults, FAULT("noValues"), "%s", obstacle);
    if (obstacle || (!lacks_values(&owner, pod) && !is_managed(pod)))
        return;
    json_t *draft = review->decision->object =
        lacks_values(&owner, pod) ? with_values(review, &owner, pod, pod) : tree_draft(pod);
    if (faults_refuse(review->faults))
        return;
    if (owner.status == OWNER_FOUND) {
        review->decision->kind = kind_title(owner.job.kind);
        rank_with_job(review, &owner, draft);
    } else {
        rank_without_job(review, kind, draft, owner.cause);
    }
    if (has_placeholders(draft))
        resolve_claims(review, &owner, draft);
}

static bool needs_job(const struct kind *kind, const json_t *pod)
{
    /* Nothing else on the Pod says whether the job that marks it is really behind it. */
    if (kind_makes(kind_marking(pod), kind) || has_placeholders(pod) ||
        values_are(pod, VALUES_PENDING))
        return true;
    const struct replica replica = replica_of(kind, pod);
    return replica.role && pod_wants_rank_env(kind, pod) &&
           rank_from_pod(kind, &replica, pod).needs_job;
}

/* The label is the author's word, so it spares no Pod the values that wait for it. */
static bool only_cleans_up(const struct review *review, const struct kind *kind, const json_t *pod)
{
    if (!is_cleanup(kind, pod) || !values_are(pod, VALUES_PENDING))
        return is_cleanup(kind, pod);
    const struct kind *top = review->cluster ? find_owner(review, pod).job.kind : NULL;
    return top && (top == kind || top->embeds == kind);
}

/* Its job is being deleted, and waits for it. So nothing is read, and nothing refused. */
static void admit_cleanup(const struct review *review, const struct kind *kind, json_t *pod)
{
    json_t *draft = review->decision->object = tree_draft(pod);
    array_each (volume, tree_get(pod, "spec", "volumes")) {
        if (!placeholder_template(volume))
            continue;
        json_t *empty =
            tree_edit_item(tree_edit_array(draft, KEYS("spec", "volumes")), volume_index);
        tree_put(empty, KEYS("persistentVolumeClaim"), NULL);
        tree_put(empty, KEYS("emptyDir"), json_object());
    }
    if (pod_wants_rank_env(kind, draft))
        add_rank_env(kind, draft, kind->pods.cleanup_role, UNRANKED, &(struct faults){ 0 });
}

void admit_pod(const struct review *review)
{
    json_t *pod = review->request->object;
    const struct kind *kind = apparent_kind(pod);
    if (!kind || (!is_managed(pod) && !kind_marking(pod)))
        return;
    review->decision->step = STEP_POD;
    review->decision->kind = kind_title(kind);
    if (!expect_pod_template(pod, NULL,
                             &(struct reader){ .faults = review->faults, .origin = "Pod" }))
        return;
    if (only_cleans_up(review, kind, pod)) {
        admit_cleanup(review, kind, pod);
    } else if (review->cluster && needs_job(kind, pod)) {
        admit_with_job(review, kind, pod);
    } else if (values_are(pod, VALUES_PENDING)) {
        report(review->faults, FAULT("noValues"), "the Pod gets no values: %s", NO_API_SERVER);
    } else if (has_placeholders(pod)) {
        report(review->faults, FAULT("noClaims"), NO_CLAIMS "%s", NO_API_SERVER);
    } else if (is_managed(pod)) {
        review->decision->object = tree_draft(pod);
        rank_without_job(review, kind, review->decision->object, NO_API_SERVER);
    }
    review->decision->object =
        with_packages_on_path(without_stand_in_volumes(review->decision->object));
}
