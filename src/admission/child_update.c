/* An update of a job's child. Its top job's plan is what it was judged by, so only a controller may
 * change its Pods, also once it is an orphan. */
#include "admission/owner.h"
#include "json/tree.h"
#include "schema/shapes.h"
#include "workload/names.h"
#include "workload/owners.h"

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

static bool has_owner(const json_t *object, const json_t *reference)
{
    array_each (owner, tree_get(object, "metadata", "ownerReferences"))
        if (tree_equal(owner, reference))
            return true;
    return false;
}

/* By these trainhook finds the plan, and a controller the template to lay over the child's. */
static const char *change_to_lineage(const struct kind *parent, const struct job *old,
                                     const struct job *sent)
{
    array_each (owner, tree_get(sent->object, "metadata", "ownerReferences"))
        if (kind_makes(kind_of(owner), sent->kind) && !has_owner(old->object, owner))
            return "its owner";
    const char *label = parent->pods.role_label;
    return tree_equal(tree_get(old->object, "metadata", "labels", label),
                      tree_get(sent->object, "metadata", "labels", label))
               ? NULL
               : text_format("its label %s", label);
}

/* Release 1 marked no child. NULL if this one's top job has no plan, or may not be read. */
static json_t *mark_to_give(const struct review *review, json_t *child, const struct kind *parent)
{
    if (!review->cluster)
        return NULL;
    const struct owner top = find_top_job(review, child, NULL);
    if (top.status == OWNER_FOUND ? !top.lost && !plan_annotation(top.job.object) : top.forbidden)
        return NULL;
    return json_string(kind_title(top.maker ? top.maker : top.job.kind ? top.job.kind : parent));
}

/* On resume, a controller lays its own template's placement over the child's. */
static void restore_values(const struct review *review, const struct job *old,
                           const struct job *sent)
{
    const struct role *before = role_with_pods(old);
    const struct role *after = role_with_pods(sent);
    /* The labels that it was made with say what its role is. */
    json_t *template = before && after ? tree_draft(after->template) : NULL;
    if (template)
        tree_put(template, KEYS("metadata"), tree_get(before->template, "metadata"));
    const struct owner top = find_top_job(review, old->object, template);
    if (!check_top(review, &top) || !template || !top.plan || !top.job.kind->runtimes ||
        shape_equal(&pod_template_shape, before->template, after->template))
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
    const struct job old = review_job(review, whole);
    const struct job sent = review_job(review, request->object);
    const char *reshaped = change_to_pods(&old, &sent);
    const char *change = reshaped ? reshaped : change_to_lineage(parent, &old, &sent);
    bool orphaned = old_parent && !new_parent;
    json_t *due =
        mark || (!change && !orphaned)
            ? mark
            : mark_to_give(review, old_parent || !new_parent ? whole : request->object, parent);
    if (!due || !change)
        return due;
    /* A queue may edit a child too, and it writes the status of the child's own kind. */
    const char *obstacle = why_no_controller(review, parent);
    if (obstacle && why_no_controller(review, review->kind))
        report(review->faults, FAULT("noController"),
               "this %s is part of a %s, so %s cannot be changed by \"%s\", %s",
               kind_title(review->kind), kind_title(parent), change, review_sender(review),
               obstacle);
    else if (review->endpoint == ENDPOINT_MUTATE && review->cluster && reshaped)
        restore_values(review, &old, &sent);
    return mark;
}
