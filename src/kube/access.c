#include "kube/access.h"

#include "json/tree.h"
#include "kube/listing.h"
#include "workload/names.h"

/* Strict, because a field that this cluster does not know would otherwise vanish from the claim. */
#define CREATE_QUERY "fieldManager=trainhook&fieldValidation=Strict"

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

static const struct cut all_but_status[] = {
    { "metadata", .action = CUT_DROP },
    { "spec", .action = CUT_DROP },
    { 0 },
};

static struct kube_call call_for(const struct kube_access *access, enum kube_verb verb,
                                 const struct lookup *lookup)
{
    return (struct kube_call){
        .verb = verb,
        .resource = { lookup->api_version, lookup->plural, lookup->namespace, lookup->name },
        .deadline = access->deadline,
        .cuts = bulk,
        .waiting = &access->waiting,
    };
}

static struct cluster_reply outcome(json_t *object, const char *cause)
{
    if (object)
        return (struct cluster_reply){ .status = CLUSTER_OK, .object = object };
    return (struct cluster_reply){ .status = CLUSTER_FAILED, .cause = cause };
}

struct reading {
    const struct kube_access *access;
    const struct lookup *lookup;
    struct kube_call call;
    struct cluster_reply result; /* filled in only if this request did the reading */
    bool done, timed_out;
};

static void read_now(struct reading *reading)
{
    struct kube_reply reply = kube_call(reading->access->client, &reading->call);
    json_t *object = kube_reply_object(&reading->call, &reply);
    const char *uid = reading->lookup->uid;
    if (object && uid && !text_equal(tree_text(object, "metadata", "uid"), uid))
        reading->result = (struct cluster_reply){
            .status = CLUSTER_MISSING,
            .cause = kube_cause(&reading->call, "it was deleted, and another has taken its name"),
        };
    else
        reading->result = outcome(object, reply.cause);
    if (reply.status == HTTP_NOT_FOUND)
        reading->result.status = CLUSTER_MISSING;
    reading->timed_out = reply.timed_out;
    reading->done = true;
}

static struct cache_answer read_to_share(void *context)
{
    struct reading *reading = context;
    read_now(reading);
    const struct cluster_reply *result = &reading->result;
    if (!result->object)
        return (struct cache_answer){ (int)result->status, result->cause,
                                      reading->timed_out ? SHARE_NEVER : SHARE_WITH_WAITERS };
    return (struct cache_answer){ CLUSTER_OK, tree_dump(result->object), SHARE_UNTIL_OLD };
}

/* Escaped, so that no two lookups give one key. The uid comes first as the likeliest to differ. */
static const char *key_of(const struct lookup *lookup)
{
    const char *parts[] = { lookup->uid,       lookup->variant, lookup->name,
                            lookup->namespace, lookup->plural,  lookup->api_version };
    struct buffer key = { 0 };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_add(&key, parts[i] ? kube_escape(parts[i]) : "*");
        buffer_add(&key, "/");
    }
    return key.bytes;
}

static struct cluster_reply read_shared(struct reading *reading)
{
    const struct cache_request request = {
        .key = key_of(reading->lookup),
        .refresh = reading->lookup->refresh,
        .deadline = reading->access->deadline,
        .waiting = &reading->access->waiting,
        .read = read_to_share,
        .context = reading,
    };
    struct cache_answer answer = kube_cache_read(reading->access->cache, &request);
    if (reading->done)
        return reading->result;
    if (!answer.text)
        return (struct cluster_reply){ .status = CLUSTER_FAILED,
                                       .cause = kube_cause(&reading->call, KUBE_TOO_LATE) };
    if (answer.status != CLUSTER_OK)
        return (struct cluster_reply){ .status = (enum cluster_status)answer.status,
                                       .cause = answer.text };
    return (struct cluster_reply){ .object = json_loads(answer.text, JSON_ALLOW_NUL, NULL) };
}

static struct cluster_reply get(void *context, const struct lookup *lookup)
{
    struct reading reading = { context, lookup, .call = call_for(context, VERB_GET, lookup) };
    if (lookup->uid)
        return read_shared(&reading);
    read_now(&reading);
    return reading.result;
}

static void add_name(void *found, struct span item)
{
    const char *name = slice_text(slice_member(item, "metadata"), "name");
    if (name)
        json_array_append_new(found, json_string(name));
}

static struct cluster_reply names(void *context, const struct lookup *lookup)
{
    const struct kube_access *access = context;
    struct kube_call call = call_for(access, VERB_LIST, lookup);
    call.resource.name = NULL;
    call.metadata_only = true;
    json_t *found = json_array();
    const char *cause = kube_list(access->client, call, add_name, found).cause;
    return outcome(cause ? NULL : found, cause);
}

static struct cluster_reply create_claim(void *context, json_t *claim, bool dry_run)
{
    const struct kube_access *access = context;
    const char *namespace = tree_text(claim, "metadata", "namespace");
    const struct lookup place = { "v1", "persistentvolumeclaims", namespace ? namespace : "",
                                  .name = tree_text(claim, "metadata", "name") };
    struct kube_call call = call_for(access, VERB_CREATE, &place);
    call.query = dry_run ? CREATE_QUERY "&dryRun=All" : CREATE_QUERY;
    call.body = claim;
    struct kube_reply reply = kube_call(access->client, &call);
    json_t *created = kube_reply_object(&call, &reply);
    struct cluster_reply result = outcome(created, reply.cause);
    if (reply.status == HTTP_CONFLICT && text_equal(reply.reason, "AlreadyExists"))
        result.status = CLUSTER_EXISTS;
    result.forbidden = reply.status == HTTP_FORBIDDEN;
    return result;
}

static struct cluster_reply review_access(void *context, json_t *spec)
{
    const struct lookup question = { "authorization.k8s.io/v1", "subjectaccessreviews",
                                     .variant = tree_dump(spec) };
    struct reading reading = { context, &question,
                               .call = call_for(context, VERB_CREATE, &question) };
    reading.call.body = json_pack("{s:s, s:s, s:O}", "apiVersion", question.api_version, "kind",
                                  "SubjectAccessReview", "spec", spec);
    reading.call.cuts = all_but_status;
    return read_shared(&reading);
}

struct cluster kube_cluster(struct kube_access *access)
{
    return (struct cluster){ get, names, create_claim, review_access, .context = access };
}
