/* A new job that another job owns. It passes unjudged, since the top job has had its turn, so only
 * a controller may make one. With a runtime, the top job's values are written here. */
#include "admission/owner.h"
#include "json/tree.h"
#include "workload/injected.h"
#include "workload/names.h"
#include "workload/owners.h"

static void check_sender(const struct review *review, const json_t *parent)
{
    const char *obstacle = why_no_controller(review, kind_of(parent));
    if (obstacle)
        report(review->faults, FAULT("noController"),
               "this %s is owned by the %s %s, but was sent by \"%s\", %s",
               kind_title(review->kind), tree_text(parent, "kind"),
               tree_show(tree_get(parent, "name")), review_sender(review), obstacle);
}

/* False if the child is none of a job with a plan, or is refused. */
static bool mark_and_fill(const struct review *review, json_t *draft, struct role *role)
{
    const struct owner top =
        find_top_job(review, review->request->object, role ? role->template : NULL);
    if (!check_top(review, &top) || !top.plan)
        return false;
    tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_CHILD_OF),
             json_string(kind_title(top.job.kind)));
    if (!role || !top.job.kind->runtimes)
        return true;
    role->template = with_values(review, &top, role->template, role->template);
    if (faults_refuse(review->faults))
        return false;
    top.job.kind->hooks.complete_child(draft, top.plan, top.role->name);
    return true;
}

static void complete(const struct review *review, const struct kind *parent, json_t *draft)
{
    const struct job child = review_job(review, review->request->object);
    struct role *role = role_with_pods(&child);
    /* Its job is being deleted, and waits for it. */
    bool cleans_up = is_cleanup(parent, child.object);
    if ((!cleans_up && !mark_and_fill(review, draft, role)) || !role)
        return;
    role->template = with_stand_in_volumes(role->template, NULL);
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
    json_t *draft = review->decision->object = tree_draft(object);
    /* A child's annotations are its author's words, and a plan among them would come into force if
     * the child were orphaned. */
    tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_PLAN), NULL);
    if (review->endpoint == ENDPOINT_MUTATE && review->cluster)
        complete(review, kind_of(parent), draft);
    if (trains || child_mark(draft))
        check_sender(review, parent);
}
