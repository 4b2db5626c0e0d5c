#include "admission/steps.h"
#include "base/arena.h"
#include "json/tree.h"
#include "merge/job_ballot.h"
#include "schema/shapes.h"
#include "workload/names.h"
#include "workload/owners.h"

/* Few updates need the old spec, which is not parsed until one does. */
static json_t *old_object(const struct review *review, struct update *update)
{
    if (!update->old)
        update->old = review_old_object(review);
    return update->old;
}

static const struct job *old_job(const struct review *review, struct update *update)
{
    struct job *job = arena_make(struct job);
    *job = review_job(review, old_object(review, update));
    return job;
}

/* NULL if the object is no job of its kind. /validate judges its sound roles all the same, since a
 * job may keep a fault, and that one would otherwise hide every other. */
static struct composition *compose_pinned(const struct review *review, const struct update *update,
                                          json_t *object, const struct job *stored,
                                          struct faults *faults)
{
    const struct job *sent = &update->job;
    struct job *job = arena_make(struct job);
    if (!job_read(job, sent->kind, object, sent->runtime, sent->namespace, faults) &&
        !update->final)
        return NULL;
    job->mirror = update->plan->mirror;
    job->copied_values = update->plan->pods;
    struct composition *composition = arena_make(struct composition);
    *composition = (struct composition){ job,
                                         update->plan->policies,
                                         update->plan->version,
                                         update->plan,
                                         update->final,
                                         .placement_only = update->placement_only,
                                         .stored = stored };
    compose(composition, faults);
    if (!update->final)
        warn_of_undone_changes(review, composition, faults);
    return composition;
}

/* What the update leaves alone stays as it is, even if a later webhook took something out of it:
 * most of a template is immutable, and the update would fail. */
static json_t *template_to_store(const struct kind *kind, json_t *stored, json_t *sent,
                                 json_t *merged)
{
    if (!tree_equal(with_placement_of(stored, sent), sent))
        return kind->hooks.mend_template ? kind->hooks.mend_template(stored, sent, merged) : merged;
    return tree_equal(stored, sent) ? sent : with_placement_of(sent, merged);
}

static void put_changed_templates(const struct review *review, struct update *update,
                                  const struct composition *composition)
{
    const struct kind *kind = review->kind;
    const struct job *old = composition->stored;
    list_each (struct role, role, &composition->merge.merged->roles) {
        const struct role *sent = composition->job->roles.items[role_index];
        role->template = template_to_write(composition, role);
        if (role->template == sent->template && !kind->hooks.mend_template)
            continue;
        old = old ? old : old_job(review, update);
        const struct role *stored = job_role(old, role->name);
        if (stored)
            role->template =
                template_to_store(kind, stored->template, sent->template, role->template);
        role_put_template(role, update->draft);
    }
    if (kind->hooks.store)
        kind->hooks.store(update->draft, composition, review->faults);
}

/* With a part of the plan unread, a changed template could lose values for good. */
static void check_only_placement_changes(const struct review *review, struct update *update,
                                         const struct job *job)
{
    const struct job *old = old_job(review, update);
    list_each (const struct role, role, &job->roles) {
        const struct role *stored = job_role(old, role->name);
        if (!stored || !shape_equal(&pod_template_shape, role->template,
                                    with_placement_of(stored->template, role->template)))
            report(review->faults, FAULT("unreadablePlan", .role = role->name),
                   "only its size and placement can change, since %s is from a newer trainhook: %s",
                   ANNOTATION_PLAN, update->plan->unread);
    }
}

/* `value` may be NULL. */
static void keep_annotation(const struct review *review, const char *name, json_t *value)
{
    if (tree_equal(tree_get(review->request->object, "metadata", "annotations", name), value))
        return;
    tree_put(review->decision->object, KEYS("metadata", "annotations", name), value);
    if (review->endpoint == ENDPOINT_VALIDATE)
        report(review->faults, FAULT("immutable", .source = name),
               "%s is trainhook's, and cannot be changed", name);
}

static void judge(const struct review *review, struct update *update)
{
    const struct job *stored =
        review->kind->built_in && !update->final ? old_job(review, update) : NULL;
    struct faults after = { 0 };
    struct faults before = { 0 };
    const struct composition *composition =
        compose_pinned(review, update, update->job.object, stored, &after);
    /* A job may keep the faults that it has, or nobody could suspend or shrink it. */
    if (after.known.values.count > 0 && old_object(review, update))
        compose_pinned(review, update, update->old, stored, &before);
    faults_add_new(review->faults, &after, &before);
    if (composition && composition->job_values && !update->final && old_object(review, update))
        put_job_values(update->draft, composition->job_values, update->old);
    if (!composition || update->job.runtime)
        return;
    if (!update->final)
        put_changed_templates(review, update, composition);
    else if (update->plan->unread)
        check_only_placement_changes(review, update, composition->job);
}

void admit_job_update(const struct review *review)
{
    const struct request *request = review->request;
    json_t *draft = review->decision->object = tree_draft(request->object);
    json_t *plan = plan_annotation(request->old_object);
    keep_annotation(review, ANNOTATION_PLAN, plan);
    keep_annotation(review, ANNOTATION_CHILD_OF, plan ? NULL : child_mark_to_keep(review));
    if (!plan)
        admit_child_update(review);
    if (!plan || is_being_deleted(request->old_object) || is_being_deleted(request->object))
        return;
    struct update update = { { review->kind, request->object, .namespace = request->namespace },
                             .draft = draft,
                             .plan = review_plan(review, plan),
                             .cluster = review->cluster,
                             .final = review->endpoint == ENDPOINT_VALIDATE,
                             .faults = review->faults };
    if (!update.plan)
        return;
    inputs_check_unchanged(tree_get(request->object, "metadata", "annotations"),
                           tree_get(request->old_object, "metadata", "annotations"),
                           review->faults);
    if (faults_refuse(review->faults))
        return;
    if (review->kind->runtimes && old_object(review, &update))
        review->kind->hooks.prepare_update(&update);
    if (!review->kind->runtimes || update.job.runtime)
        judge(review, &update);
}
