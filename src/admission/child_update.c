/* An update of a job's child. Its top job's plan is what it was judged by, so only a controller may
 * change its Pods, also once it is an orphan. */
#include "admission/owner.h"
#include "json/tree.h"
#include "schema/shapes.h"
#include "workload/names.h"
#include "workload/owners.h"
#include "workload/template.h"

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

static bool gains_a_parent(const struct job *old, const struct job *sent)
{
    struct table known = { 0 };
    array_each (owner, tree_get(old->object, "metadata", "ownerReferences"))
        table_put(&known, tree_dump_sorted(owner), owner);
    array_each (owner, tree_get(sent->object, "metadata", "ownerReferences"))
        if (kind_makes(kind_of(owner), sent->kind) && !table_get(&known, tree_dump_sorted(owner)))
            return true;
    return false;
}

/* By these trainhook finds the plan, and a controller the template to lay over the child's. */
static const char *change_to_lineage(const struct kind *parent, const struct job *old,
                                     const struct job *sent)
{
    if (gains_a_parent(old, sent))
        return "its owner";
    const char *label = parent->pods.role_label;
    return tree_equal(tree_get(old->object, "metadata", "labels", label),
                      tree_get(sent->object, "metadata", "labels", label))
               ? NULL
               : text_format("its label %s", label);
}

/* The kind of its parent, or else of the job that it has lost; NULL if it is no child. */
static const struct kind *parent_kind(const struct review *review)
{
    const json_t *parent = parent_of(review->kind, review->request->old_object);
    if (!parent)
        parent = parent_of(review->kind, review->request->object);
    return parent ? kind_of(parent) : apparent_maker(review->kind, review->request->old_object);
}

/* The mark that it has, or should have: release 1 gave none. NULL if its top job has no plan, or is
 * of a kind that trainhook may not read. */
static json_t *due_mark(const struct review *review, json_t *child)
{
    json_t *mark = child_mark(review->request->old_object);
    if (mark || !review->cluster)
        return mark;
    const struct owner top = find_top_job(review, child, NULL);
    if (top.status == OWNER_FOUND ? !top.lost && !plan_annotation(top.job.object) : top.forbidden)
        return NULL;
    const struct kind *kind = top.maker ? top.maker : top.job.kind;
    return json_string(kind_title(kind ? kind : parent_kind(review)));
}

json_t *child_mark_to_keep(const struct review *review)
{
    const struct request *request = review->request;
    bool orphaned =
        parent_of(review->kind, request->old_object) && !parent_of(review->kind, request->object);
    return orphaned ? due_mark(review, request->old_object) : child_mark(request->old_object);
}

/* On resume, a controller lays its own template's placement over the child's. A Job of release 1
 * leaves the values to its Pods, which must still be known for what they are. */
static void restore_values(const struct review *review, const struct owner *top,
                           const struct role *before, const struct role *after)
{
    json_t *restored = tree_draft(after->template);
    if (values_are(before->template, VALUES_WRITTEN)) {
        restored = with_values(review, top, after->template, before->template);
    } else if (top->role) {
        top->job.kind->hooks.complete_pod(restored, &top->job, top->role, top->plan,
                                          before->template);
        tree_put(restored, KEYS("metadata", "annotations", ANNOTATION_VALUES), NULL);
    }
    json_t *holder = role_edit_holder(after, review->decision->object);
    const char *key = after->template_at->key;
    tree_put(holder, KEYS(key), with_placement_of(tree_get(holder, key), restored));
}

static void follow_controller(const struct review *review, const struct job *old,
                              const struct job *sent)
{
    const struct role *before = role_with_pods(old);
    const struct role *after = role_with_pods(sent);
    /* The labels that it was made with say what its role is. */
    json_t *template = before && after ? tree_draft(after->template) : NULL;
    if (template)
        tree_put(template, KEYS("metadata"), tree_get(before->template, "metadata"));
    const struct owner top = find_top_job(review, old->object, template);
    /* An orphan whose job kept no values for it has all of them. */
    if ((top.maker && !top.maker->runtimes) || !check_top(review, &top))
        return;
    if (template && top.plan && top.job.kind->runtimes &&
        !shape_equal(&pod_template_shape, before->template, after->template))
        restore_values(review, &top, before, after);
}

static struct faults faults_by_plan(const struct owner *top, const struct plan *plan,
                                    const json_t *child)
{
    const struct kind *kind = top->job.kind;
    struct faults faults = { 0 };
    struct job job;
    job_read(&job, kind, kind->hooks.with_childs_spec(top->job.object, child), NULL,
             top->job.namespace, &faults);
    job.mirror = plan->mirror;
    job.copied_values = plan->pods;
    compose(&(struct composition){ &job, plan->policies, plan->version, plan, .final = true },
            &faults);
    list_each (const struct role, role, &job.roles)
        if (!tree_get(role->template, "metadata", "labels", LABEL_MANAGED))
            report(&faults, FAULT("immutable", .role = role->name, .field = "metadata.labels"),
                   "must have " LABEL_MANAGED ", or its Pods get no ranks and no claims");
    return faults;
}

/* An embedded child is resized by its autoscaler and its users, so it is held to its job's plan as
 * the job itself is. False if there is none to hold it to. */
static bool judge_embedded(const struct review *review, json_t *stored)
{
    const json_t *sent = review->request->object;
    if (tree_equal(tree_get(sent, "spec"), tree_get(stored, "spec")))
        return true;
    const struct owner top = find_top_job(review, stored, NULL);
    if (top.status == OWNER_UNREADABLE && !top.forbidden)
        return !check_top(review, &top);
    if (!top.plan || top.job.kind->embeds != review->kind)
        return false;
    const struct plan *plan = review->endpoint == ENDPOINT_VALIDATE
                                  ? review_plan(review, plan_annotation(top.job.object))
                                  : NULL;
    if (plan) {
        const struct faults after = faults_by_plan(&top, plan, sent);
        const struct faults before = faults_by_plan(&top, plan, stored);
        faults_add_new(review->faults, &after, &before);
    }
    return true;
}

void admit_child_update(const struct review *review)
{
    const struct kind *parent = parent_kind(review);
    json_t *stored = parent ? review_old_object(review) : NULL;
    if (!stored)
        return;
    const struct job old = review_job(review, stored);
    const struct job sent = review_job(review, review->request->object);
    bool judged =
        parent->embeds == review->kind && review->cluster && judge_embedded(review, stored);
    const char *reshaped = judged ? NULL : change_to_pods(job_as_run(&old), job_as_run(&sent));
    const char *change = reshaped ? reshaped : change_to_lineage(parent, &old, &sent);
    if (!change || !due_mark(review, parent_of(review->kind, stored) ? stored : sent.object))
        return;
    /* A queue may edit a child too, and it writes the status of the child's own kind. */
    const char *obstacle = why_no_controller(review, parent);
    if (obstacle && why_no_controller(review, review->kind))
        report(review->faults, FAULT("noController"),
               "this %s is part of a %s, so %s cannot be changed by \"%s\", %s",
               kind_title(review->kind), kind_title(parent), change, review_sender(review),
               obstacle);
    else if (review->endpoint == ENDPOINT_MUTATE && review->cluster && reshaped)
        follow_controller(review, &old, &sent);
}
