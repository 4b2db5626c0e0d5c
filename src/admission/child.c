/* A job that another job owns. It passes unjudged, since the top job has had its turn, so only a
 * controller may send one. */
#include "admission/steps.h"
#include "json/tree.h"
#include "workload/names.h"

/* Every controller writes its jobs' status. With no namespace the question is about all of them, so
 * every right in one namespace is not enough. */
static json_t *may_update_status(const struct request *request, const struct kind *kind)
{
    const json_t *sender = request->user_info;
    return json_pack("{s:s, s:O*, s:O*, s:O*, s:{s:s, s:s, s:s, s:s}}", "user", request->user,
                     "uid", tree_get(sender, "uid"), "groups", tree_get(sender, "groups"), "extra",
                     tree_get(sender, "extra"), "resourceAttributes", "verb", "update", "group",
                     kind->group, "resource", kind->plural, "subresource", "status");
}

/* NULL if the sender is a controller of the parent's kind. */
static const char *why_no_controller(const struct review *review, const struct kind *parent)
{
    const struct request *request = review->request;
    const struct cluster *cluster = review->cluster;
    if (text_among(request->user, review->admission->controller_users))
        return NULL;
    struct cluster_reply reply = { .status = CLUSTER_OK };
    if (request->user && cluster && cluster->review_access)
        reply = cluster->review_access(cluster->context, may_update_status(request, parent));
    if (reply.status != CLUSTER_OK)
        return text_format("whose rights are unknown: %s", reply.cause);
    if (tree_is_true(reply.object, "status", "allowed"))
        return NULL;
    return text_format("who is no controller: one may update %s/status in all namespaces, or is "
                       "among trainhook's --controller-users",
                       parent->plural);
}

void check_childs_sender(const struct review *review, const json_t *parent)
{
    const struct request *request = review->request;
    const char *obstacle = why_no_controller(review, kind_of(parent));
    if (obstacle)
        report(review->faults, FAULT("noController"),
               "this %s is owned by the %s %s, but was sent by \"%s\", %s",
               kind_title(review->kind), tree_text(parent, "kind"),
               tree_show(tree_get(parent, "name")), request->user ? request->user : "", obstacle);
}

void complete_child(const struct review *review)
{
    json_t *draft = review->decision->object = tree_draft(review->request->object);
    /* A child's annotations are its author's words, and a plan among them would come into force if
     * the child were orphaned. */
    tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_PLAN), NULL);
    const struct kind *top = kind_marking(draft);
    if (top && top->hooks.complete_child && review->cluster)
        top->hooks.complete_child(draft, review->cluster, review->request->namespace,
                                  review->faults);
}
