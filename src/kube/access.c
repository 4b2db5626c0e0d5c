#include "kube/access.h"

#include "base/arena.h"
#include "json/tree.h"
#include "kube/listing.h"
#include "workload/names.h"

/* Strict, because a field that this cluster does not know would otherwise vanish from the claim. */
#define CREATE_QUERY "fieldManager=trainhook&fieldValidation=Strict"

/* A round's answers are all held until it ends. */
enum { TEMPLATES_IN_A_ROUND = 32 };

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

/* What says which members a schema keeps. The descriptions are most of the rest. */
static const struct cut schema_parts[5];
static const struct cut named_schemas[] = { { "*", CUT_ONLY, schema_parts }, { 0 } };
static const struct cut schema_parts[5] = {
    { "properties", CUT_KEEP, named_schemas },
    { "items", CUT_ONLY, schema_parts },
    { "additionalProperties", CUT_ONLY, schema_parts },
    { "x-kubernetes-preserve-unknown-fields", .action = CUT_KEEP },
};
static const struct cut only_schemas[] = {
    { "spec", CUT_ONLY,
      CUTS({ "versions", CUT_ONLY,
             CUTS({ "name", .action = CUT_KEEP }, { "schema", CUT_KEEP, named_schemas }) }) },
    { "*", .action = CUT_DROP },
    { 0 },
};

static int64_t deadline_for(struct kube_access *access, const struct lookup *lookup)
{
    if (lookup->optional && !access->optional_deadline)
        access->optional_deadline = clock_now() + OPTIONAL_CALLS_TIME;
    return lookup->optional && access->optional_deadline < access->deadline
               ? access->optional_deadline
               : access->deadline;
}

static struct kube_call call_for(struct kube_access *access, enum kube_verb verb,
                                 const struct lookup *lookup)
{
    return (struct kube_call){
        .verb = verb,
        .resource = { lookup->api_version, lookup->plural, lookup->namespace,
                      .name = lookup->name },
        .deadline = deadline_for(access, lookup),
        .cuts = bulk,
        .waiting = &access->waiting,
    };
}

static struct cluster_reply outcome(json_t *object, long status, const char *cause)
{
    if (object)
        return (struct cluster_reply){ .status = CLUSTER_OK, .object = object };
    return (struct cluster_reply){ CLUSTER_FAILED, .cause = cause,
                                   .forbidden = status == HTTP_FORBIDDEN };
}

static struct cluster_reply outcome_of_read(json_t *object, long status, const char *cause)
{
    if (status == HTTP_NOT_FOUND)
        return (struct cluster_reply){ CLUSTER_MISSING, .cause = cause };
    return outcome(object, status, cause);
}

struct reading {
    const struct kube_access *access;
    const struct lookup *lookup;
    struct kube_call call;
    /* Filled in only if this request did the reading. */
    struct cluster_reply result;
    long status;
    bool done, timed_out;
};

static void read_now(struct reading *reading)
{
    struct kube_reply reply = kube_call(reading->access->client, &reading->call);
    json_t *object = kube_reply_object(&reading->call, &reply);
    const char *uid = reading->lookup->uid;
    if (object && uid && !text_equal(tree_text(object, "metadata", "uid"), uid)) {
        reply.status = HTTP_NOT_FOUND;
        reply.cause = kube_cause(&reading->call, "it was deleted, and another has taken its name");
    }
    reading->result = outcome_of_read(object, reply.status, reply.cause);
    reading->status = reply.status;
    reading->timed_out = reply.timed_out;
    reading->done = true;
}

static struct cache_answer read_to_share(void *context)
{
    struct reading *reading = context;
    read_now(reading);
    const struct cluster_reply *result = &reading->result;
    if (!result->object)
        return (struct cache_answer){ (int)reading->status, result->cause,
                                      reading->timed_out ? SHARE_NEVER : SHARE_WITH_WAITERS };
    return (struct cache_answer){ HTTP_OK, tree_dump(result->object), SHARE_UNTIL_OLD };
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
        .deadline = reading->call.deadline,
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
    if (answer.sharing != SHARE_UNTIL_OLD)
        return outcome_of_read(NULL, answer.status, answer.text);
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

static void add_object(void *found, struct span item)
{
    const char *cause = NULL;
    json_array_append_new(found, tree_parse(item, &cause));
}

static struct cluster_reply collect(struct kube_access *access, const struct lookup *lookup,
                                    bool only_names)
{
    struct kube_call call = call_for(access, VERB_LIST, lookup);
    call.resource.name = NULL;
    call.metadata_only = only_names;
    call.query =
        lookup->selector ? text_format("labelSelector=%s", kube_escape(lookup->selector)) : NULL;
    json_t *found = json_array();
    const char *cause =
        kube_list(access->client, call, only_names ? add_name : add_object, found).cause;
    return outcome(cause ? NULL : found, 0, cause);
}

static struct cluster_reply names(void *context, const struct lookup *lookup)
{
    return collect(context, lookup, true);
}

static struct cluster_reply list(void *context, const struct lookup *lookup)
{
    return collect(context, lookup, false);
}

static struct cluster_reply definition(void *context, const struct lookup *lookup)
{
    struct reading reading = { context, lookup, .call = call_for(context, VERB_GET, lookup) };
    reading.call.cuts = only_schemas;
    return read_shared(&reading);
}

static struct cluster_reply create_claim(void *context, json_t *claim, bool dry_run)
{
    struct kube_access *access = context;
    const char *namespace = tree_text(claim, "metadata", "namespace");
    const struct lookup place = { "v1", "persistentvolumeclaims", namespace ? namespace : "",
                                  .name = tree_text(claim, "metadata", "name") };
    struct kube_call call = call_for(access, VERB_CREATE, &place);
    call.query = dry_run ? CREATE_QUERY "&dryRun=All" : CREATE_QUERY;
    call.body = claim;
    struct kube_reply reply = kube_call(access->client, &call);
    json_t *created = kube_reply_object(&call, &reply);
    struct cluster_reply result = outcome(created, reply.status, reply.cause);
    if (reply.status == HTTP_CONFLICT && text_equal(reply.reason, "AlreadyExists"))
        result.status = CLUSTER_EXISTS;
    /* Its Status has nothing else to tell it by. */
    result.over_quota = result.forbidden && strstr(reply.cause, "exceeded quota");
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

/* A cluster's own admission policies may answer 422 too, about the PodTemplate that no Pod will be.
 */
static struct cluster_reply verdict_on_template(struct kube_reply *reply)
{
    struct cluster_reply result = { reply->cause ? CLUSTER_FAILED : CLUSTER_OK,
                                    .cause = reply->cause, .warnings = reply->warnings };
    array_each (cause, tree_get(reply->details, "causes")) {
        if (!text_starts_with(tree_text(cause, "field"), "template.") ||
            !tree_text(cause, "message"))
            continue;
        result.causes = result.causes ? result.causes : json_array();
        json_array_append(result.causes, cause);
    }
    kube_reply_release(reply);
    return result;
}

static struct cluster_reply *try_templates(void *context, const char *namespace,
                                           const struct list *templates)
{
    struct kube_access *access = context;
    const struct lookup place = { "v1", "podtemplates", namespace, .optional = true };
    struct cluster_reply *results = arena_array(templates->count, sizeof *results);
    for (size_t first = 0; first < templates->count; first += TEMPLATES_IN_A_ROUND) {
        struct kube_call calls[TEMPLATES_IN_A_ROUND];
        struct kube_reply replies[TEMPLATES_IN_A_ROUND];
        size_t count = 0;
        for (; count < TEMPLATES_IN_A_ROUND && first + count < templates->count; count++) {
            calls[count] = call_for(access, VERB_CREATE, &place);
            calls[count].query = "dryRun=All&fieldValidation=Ignore";
            calls[count].body = json_pack("{s:s, s:s, s:{s:s}, s:O}", "apiVersion", "v1", "kind",
                                          "PodTemplate", "metadata", "generateName", "trainhook-",
                                          "template", templates->items[first + count]);
        }
        kube_call_all(access->client, calls, count, replies);
        for (size_t i = 0; i < count; i++)
            results[first + i] = verdict_on_template(&replies[i]);
    }
    return results;
}

struct cluster kube_cluster(struct kube_access *access)
{
    return (struct cluster){ get,    names, create_claim, review_access,
                             access, list,  definition,   try_templates };
}
