#include "kube/lookups.h"

#include "base/arena.h"
#include "json/tree.h"
#include "workload/names.h"

/* No decision rests on these, and they are most of an object's bytes. */
static const struct cut bulky_annotations[] = { { ANNOTATION_LAST_APPLIED, .action = CUT_DROP },
                                                { 0 } };
static const struct cut bulky_metadata[] = {
    { "managedFields", .action = CUT_DROP },
    { "annotations", CUT_KEEP, bulky_annotations },
    { 0 },
};
static const struct cut bulk[] = {
    { "status", .action = CUT_DROP },
    { "metadata", CUT_KEEP, bulky_metadata },
    { 0 },
};

struct kube_call call_for(const struct lookup *lookup)
{
    struct kube_call call = {
        .resource = { lookup->api_version, lookup->plural, lookup->namespace,
                      .name = lookup->name },
        .cuts = lookup->cuts ? lookup->cuts : bulk,
    };
    if (lookup->verb == ASK_LIST) {
        struct cut *items = arena_array(2, sizeof *items);
        *items = (struct cut){ "items", CUT_KEEP, call.cuts };
        call.verb = VERB_LIST;
        call.cuts = items;
        call.page_size = CLUSTER_MOST_LISTED;
        call.metadata_only = lookup->metadata_only;
        if (lookup->selector)
            call.query = text_format("labelSelector=%s", kube_escape(lookup->selector));
    } else if (lookup->verb == ASK_CREATE) {
        call.verb = VERB_CREATE;
        call.body = lookup->body;
        call.query = text_format("%sfieldManager=trainhook&fieldValidation=%s",
                                 lookup->dry_run ? "dryRun=All&" : "",
                                 lookup->lenient ? "Ignore" : "Strict");
    }
    return call;
}

static struct cluster_reply failure(const struct lookup *lookup, const struct kube_reply *reply)
{
    struct cluster_reply result = { CLUSTER_FAILED, .cause = text_duplicate(reply->cause),
                                    .forbidden = reply->status == HTTP_FORBIDDEN,
                                    .causes = json_deep_copy(tree_get(reply->details, "causes")) };
    /* Its Status has nothing else to tell it by. */
    result.over_quota = result.forbidden && strstr(reply->cause, "exceeded quota");
    if (lookup->verb == ASK_GET && reply->status == HTTP_NOT_FOUND)
        result.status = CLUSTER_MISSING;
    if (reply->status == HTTP_CONFLICT && text_equal(reply->reason, "AlreadyExists"))
        result.status = CLUSTER_EXISTS;
    return result;
}

static struct cluster_reply success(const struct lookup *lookup, const struct kube_call *call,
                                    json_t *object)
{
    if (lookup->uid && !text_equal(tree_text(object, "metadata", "uid"), lookup->uid))
        return (struct cluster_reply){
            CLUSTER_MISSING,
            .cause = kube_cause(call, "it was deleted, and another has taken its name")
        };
    if (lookup->verb != ASK_LIST)
        return (struct cluster_reply){ .object = object };
    if (!json_object_get(object, "items"))
        return (struct cluster_reply){ CLUSTER_FAILED, .cause = kube_cause(call, KUBE_NO_LIST) };
    const char *more = tree_text(object, "metadata", "continue");
    return (struct cluster_reply){ .object = tree_get(object, "items"),
                                   .cut_short = more && *more };
}

struct cluster_reply reply_for(const struct lookup *lookup, const struct kube_call *call,
                               struct kube_reply *reply)
{
    json_t *object = kube_reply_object(call, reply);
    struct cluster_reply result = object ? success(lookup, call, object) : failure(lookup, reply);
    list_each (const char, warning, &reply->warnings)
        list_add(&result.warnings, text_duplicate(warning));
    return result;
}
