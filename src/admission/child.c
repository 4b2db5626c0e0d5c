/* A job that another job owns. It passes unjudged, since the top job has had its turn, so only a
 * controller may make or reshape one. With a runtime, the top job's values are written here. */
#include "admission/owner.h"
#include "json/tree.h"
#include "schema/shapes.h"
#include "workload/injected.h"
#include "workload/names.h"
#include "workload/owners.h"
#include "workload/template.h"

static const char *sender(const struct review *review)
{
    return review->request->user ? review->request->user : "";
}

static struct job job_of(const struct review *review, json_t *object)
{
    struct job job;
    job_read(&job, review->kind, object, NULL, review->request->namespace, &(struct faults){ 0 });
    return job;
}

/* The role of a child that makes Pods itself; NULL for one that has children in turn. */
static struct role *role_with_pods(const struct job *child)
{
    return child->kind->pods.children_only || child->roles.count != 1 ? NULL
                                                                      : child->roles.items[0];
}

/* False, having refused, if the child could not get what its top job has for it. */
static bool check_top(const struct review *review, const struct owner *top)
{
    /* A kind that trainhook may not read is not chosen. If it is, the Pod step refuses. */
    const char *cause = top->lost                                            ? top->lost
                        : top->status == OWNER_UNREADABLE && !top->forbidden ? top->cause
                                                                             : NULL;
    /* Its updates are no longer judged. */
    if (!cause && top->plan && top->job.kind->runtimes && is_being_deleted(top->job.object))
        cause = text_format("its %s is being deleted", kind_title(top->job.kind));
    if (cause)
        report(review->faults, FAULT("noValues"), "%s", cause);
    return !cause;
}

static void check_sender(const struct review *review, const json_t *parent)
{
    const char *obstacle = why_no_controller(review, kind_of(parent));
    if (obstacle)
        report(review->faults, FAULT("noController"),
               "this %s is owned by the %s %s, but was sent by \"%s\", %s",
               kind_title(review->kind), tree_text(parent, "kind"),
               tree_show(tree_get(parent, "name")), sender(review), obstacle);
}

static void complete(const struct review *review, json_t *draft, const json_t *parent)
{
    const struct job child = job_of(review, review->request->object);
    struct role *role = role_with_pods(&child);
    const struct owner top = find_top_job(review, child.object, role ? role->template : NULL);
    if (!check_top(review, &top) || !top.plan)
        return;
    tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_CHILD_OF),
             json_string(kind_title(kind_of(parent))));
    if (!role)
        return;
    if (top.job.kind->runtimes) {
        role->template = with_values(review, &top, role->template, role->template);
        if (faults_refuse(review->faults))
            return;
        top.job.kind->hooks.complete_child(draft, top.plan, top.role->name);
    }
    role->template = with_stand_in_volumes(role->template);
    role_put_template(role, draft);
}

void admit_child_create(const struct review *review, bool trains)
{
    json_t *object = review->request->object;
    const json_t *parent = parent_of(review->kind, object);
    if (!parent) {
        const struct kind *maker = apparent_maker(review->kind, object);
        report(review->faults, FAULT("noParent"),
               "this %s was made for a %s, but has no owner; leave it out of a restore, and its "
               "controller makes it again. To run it by itself, remove %s and the labels that the "
               "controllers gave it",
               kind_title(review->kind), maker ? kind_title(maker) : "job", ANNOTATION_CHILD_OF);
        return;
    }
    if (trains)
        check_sender(review, parent);
    if (review->endpoint != ENDPOINT_MUTATE || faults_refuse(review->faults))
        return;
    json_t *draft = review->decision->object = tree_draft(object);
    /* A child's annotations are its author's words, and a plan among them would come into force if
     * the child were orphaned. */
    tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_PLAN), NULL);
    if (review->cluster)
        complete(review, draft, parent);
}

/* What the update changes of the Pods that the child makes; NULL if nothing. */
static const char *change_to_pods(const struct job *old, const struct job *sent)
{
    if (old->roles.count != sent->roles.count)
        return "its roles";
    list_each (const struct role, before, &old->roles) {
        const struct role *after = sent->roles.items[before_index];
        if (!text_equal(before->name, after->name) || before->groups != after->groups ||
            before->indexes != after->indexes || before->most_pods != after->most_pods)
            return "its counts";
        if (!shape_equal(&pod_template_shape, before->template, after->template))
            return "its pod template";
    }
    return NULL;
}

/* A controller goes by these to find the template that it lays over the child's on resume. */
static const char *change_to_lineage(const struct kind *parent, const struct job *old,
                                     const struct job *sent)
{
    const char *owner = tree_text(parent_of(sent->kind, sent->object), "uid");
    if (owner && !text_equal(owner, tree_text(parent_of(old->kind, old->object), "uid")))
        return "its owner";
    const char *label = parent->pods.role_label;
    return tree_equal(tree_get(old->object, "metadata", "labels", label),
                      tree_get(sent->object, "metadata", "labels", label))
               ? NULL
               : text_format("its label %s", label);
}

/* Release 1 marked no child, so those are known by their top job, and marked when that matters. */
static bool may_have_a_plan(const struct review *review, json_t *child)
{
    if (!review->cluster)
        return false;
    const struct owner top = find_top_job(review, child, NULL);
    return top.status == OWNER_FOUND ? top.lost || plan_annotation(top.job.object) : !top.forbidden;
}

/* On resume, a controller lays its own template's placement over the child's. */
static void restore_values(const struct review *review, const struct job *old,
                           const struct job *sent)
{
    const struct role *before = role_with_pods(old);
    const struct role *after = role_with_pods(sent);
    if (!before || !after || !review->cluster ||
        shape_equal(&pod_template_shape, before->template, after->template))
        return;
    /* The labels that it was made with say what its role is. */
    json_t *template = tree_draft(after->template);
    tree_put(template, KEYS("metadata"), tree_get(before->template, "metadata"));
    const struct owner top = find_top_job(review, old->object, template);
    if (!check_top(review, &top) || !top.plan || !top.job.kind->runtimes)
        return;
    json_t *restored = with_values(review, &top, after->template, before->template);
    const char *const *mark = KEYS("metadata", "annotations", ANNOTATION_VALUES);
    tree_put(restored, mark, tree_at(before->template, mark));
    json_t *holder = role_edit_holder(after, review->decision->object);
    const char *key = after->template_at->key;
    tree_put(holder, KEYS(key), with_placement_of(tree_get(holder, key), restored));
}

json_t *admit_child_update(const struct review *review)
{
    const struct request *request = review->request;
    const json_t *old_parent = parent_of(review->kind, request->old_object);
    const json_t *new_parent = parent_of(review->kind, request->object);
    const struct kind *parent = old_parent || new_parent
                                    ? kind_of(old_parent ? old_parent : new_parent)
                                    : apparent_maker(review->kind, request->old_object);
    json_t *mark = child_mark(request->old_object);
    json_t *whole = parent ? review_old_object(review) : NULL;
    if (!whole)
        return mark;
    const struct job old = job_of(review, whole);
    const struct job sent = job_of(review, request->object);
    const char *change = change_to_pods(&old, &sent);
    change = change ? change : change_to_lineage(parent, &old, &sent);
    bool orphaned = old_parent && !new_parent;
    if ((!change && !orphaned) ||
        (!mark && !may_have_a_plan(review, old_parent || !new_parent ? whole : request->object)))
        return mark;
    if (!change)
        return mark ? mark : json_string(kind_title(parent));
    /* A queue may edit a child too, and it writes the status of the child's own kind. */
    const char *obstacle = why_no_controller(review, parent);
    if (obstacle && why_no_controller(review, review->kind))
        report(review->faults, FAULT("noController"),
               "this %s is part of a %s, so %s cannot be changed by \"%s\", %s",
               kind_title(review->kind), kind_title(parent), change, sender(review), obstacle);
    else if (review->endpoint == ENDPOINT_MUTATE)
        restore_values(review, &old, &sent);
    return mark;
}
