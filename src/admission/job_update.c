#include "admission/runtime.h"
#include "admission/stored.h"
#include "admission/trainjob.h"
#include "base/arena.h"
#include "policy/native.h"
#include "workload/names.h"
#include "json/tree.h"

struct update {
    const struct review *review;
    const struct plan *plan;
    json_t *runtime;
    bool placement_only;
    json_t *old; /* whole; NULL until it is needed */
};

static json_t *old_object(struct update *update)
{
    if (!update->old)
        update->old = review_old_object(update->review);
    return update->old;
}

/* NULL if the object is no job of its kind. /validate judges its sound roles all the same, since a
 * job may keep a fault, and that one would otherwise hide every other. */
static struct composition *compose_pinned(struct update *update, json_t *object,
                                          struct faults *faults)
{
    const struct review *review = update->review;
    struct job *job = arena_make(struct job);
    if (!job_read(job, review->kind, object, update->runtime, review->request->namespace, faults) &&
        review->endpoint == ENDPOINT_MUTATE)
        return NULL;
    struct composition *composition = arena_make(struct composition);
    *composition = (struct composition){ job, update->plan->policies, update->plan,
                                         .final = review->endpoint == ENDPOINT_VALIDATE,
                                         .placement_only = update->placement_only };
    if (job->kind->arrives_defaulted && !composition->final)
        composition->stored_template = tree_get(old_object(update), "spec", "template");
    compose(composition, faults);
    return composition;
}

/* A job may keep the faults that it has, or nobody could suspend or shrink it. */
static void report_new_faults(struct update *update, const struct faults *after)
{
    struct faults before = { 0 };
    if ((faults_refuse(after) || after->warnings.count > 0) && old_object(update))
        compose_pinned(update, update->old, &before);
    faults_add_new(update->review->faults, after, &before);
}

static void put_changed_templates(struct update *update, const struct composition *composition,
                                  json_t *draft)
{
    const struct job *job = composition->job;
    struct job old = { 0 };
    list_each (struct role, role, &composition->merge.merged->roles) {
        const struct role *sent = job->roles.items[role_index];
        if (role->template == sent->template && !apply_may_garble(job->kind, sent->template))
            continue;
        if (!old.kind)
            job_read(&old, job->kind, old_object(update), NULL, job->namespace,
                     &(struct faults){ 0 });
        role->template = template_to_store(job->kind, job_role(&old, role->name), sent->template,
                                           role->template);
        job_put_template(job, role, draft);
    }
    if (job->kind->arrives_defaulted)
        tree_put(draft, KEYS("metadata", "labels", LABEL_MANAGED), json_string("true"));
}

static bool prepare_trainjob(struct update *update, json_t *draft)
{
    const struct review *review = update->review;
    const json_t *object = review->request->object;
    if (!old_object(update))
        return false;
    restore_webhook_entry(draft, update->old);
    check_hidden_edits(draft, update->old, review->faults);
    if (review->endpoint == ENDPOINT_VALIDATE &&
        !tree_equal(tree_get(webhook_entry_of(object), "trainingRuntimeSpec"),
                    tree_get(webhook_entry_of(update->old), "trainingRuntimeSpec")))
        refuse(review->faults, "spec.runtimePatches[%s] is trainhook's, and cannot be changed",
               WEBHOOK_MANAGER);
    update->placement_only = only_placement_differs(object, update->old);
    update->runtime =
        update->placement_only ? stand_in_runtime(update->plan) : fetch_runtime(review, object);
    return update->runtime != NULL;
}

static const struct plan *pinned_plan(const struct review *review, json_t *draft)
{
    const struct request *request = review->request;
    json_t *annotation = plan_annotation(request->old_object);
    if (!tree_equal(plan_annotation(request->object), annotation)) {
        tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_PLAN), annotation);
        if (review->endpoint == ENDPOINT_VALIDATE)
            refuse(review->faults, "%s is trainhook's, and cannot be changed", ANNOTATION_PLAN);
    }
    if (!annotation || tree_get(request->old_object, "metadata", "deletionTimestamp") ||
        tree_get(request->object, "metadata", "deletionTimestamp"))
        return NULL;
    const char *cause = NULL;
    const struct plan *plan = plan_read(annotation, true, &cause);
    if (!plan)
        caution(review->faults, "this update is not checked, because %s cannot be read: %s",
                ANNOTATION_PLAN, cause);
    return plan;
}

void admit_job_update(const struct review *review)
{
    const struct request *request = review->request;
    json_t *draft = review->decision->object = tree_draft(request->object);
    struct update update = { review, .plan = pinned_plan(review, draft) };
    if (!update.plan)
        return;
    review->decision->policies = update.plan->policies;
    inputs_check_unchanged(tree_get(request->object, "metadata", "annotations"),
                           tree_get(request->old_object, "metadata", "annotations"),
                           review->faults);
    if (faults_refuse(review->faults) ||
        (review->kind->layout == LAYOUT_RUNTIME && !prepare_trainjob(&update, draft)))
        return;

    struct faults after = { 0 };
    const struct composition *composition = compose_pinned(&update, request->object, &after);
    report_new_faults(&update, &after);
    if (composition && !update.runtime && review->endpoint == ENDPOINT_MUTATE)
        put_changed_templates(&update, composition, draft);
}
