/* Who may make and change a job's children. */
#include "admission/steps.h"
#include "json/tree.h"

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

static struct cluster_reply review_access(const struct cluster *cluster, json_t *spec)
{
    static const struct cut only_status[] = { { "status", .action = CUT_KEEP },
                                              { "*", .action = CUT_DROP },
                                              { 0 } };
    struct lookup lookup = {
        "authorization.k8s.io/v1", "subjectaccessreviews", .verb = ASK_CREATE,
        .cuts = only_status,       .shared = true,         .variant = tree_dump(spec)
    };
    lookup.body = json_pack("{s:s, s:s, s:O}", "apiVersion", lookup.api_version, "kind",
                            "SubjectAccessReview", "spec", spec);
    return cluster_call(cluster, &lookup);
}

const char *why_no_controller(const struct review *review, const struct kind *parent)
{
    const struct request *request = review->request;
    const struct cluster *cluster = review->cluster;
    if (text_among(request->user, review->admission->controller_users))
        return NULL;
    struct cluster_reply reply = { .status = CLUSTER_OK };
    if (request->user && cluster_creates(cluster))
        reply = review_access(cluster, may_update_status(request, parent));
    if (reply.status != CLUSTER_OK)
        return text_format("whose rights are unknown: %s", reply.cause);
    if (tree_is_true(reply.object, "status", "allowed"))
        return NULL;
    return text_format("who is no controller: one may update %s/status in all namespaces, or is "
                       "among trainhook's --controller-users",
                       parent->plural);
}
