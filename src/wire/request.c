#include "json/scan.h"
#include "json/tree.h"
#include "policy/policy.h"
#include "wire/messages.h"
#include "workload/injected.h"
#include "workload/kind.h"
#include "workload/names.h"
#include "workload/template.h"

#include <string.h>

enum { LONGEST_UID = 128, KIND_IS_WITHIN = 256 };

/* clang-format off */
#define KEEP(name, ...) { .key = (name), .action = CUT_KEEP, __VA_ARGS__ }
#define ONLY(name, ...) { .key = (name), .action = CUT_ONLY, .inside = CUTS(__VA_ARGS__) }
#define DROP(name) { .key = (name), .action = CUT_DROP }

/* These are most of a review's bytes, and nothing reads or patches them. */
static const struct cut metadata[] = {
    DROP("managedFields"),
    KEEP("annotations", .inside = CUTS(DROP(ANNOTATION_LAST_APPLIED))),
    { 0 },
};

#define REVIEW(sender, object) ONLY("", \
    KEEP("apiVersion", NULL), \
    KEEP("kind", NULL), \
    KEEP("request", .inside = CUTS( \
        DROP("requestKind"), DROP("requestResource"), \
        ONLY("options", KEEP("fieldManager", NULL)), \
        sender, \
        ONLY("oldObject", KEEP("metadata", .inside = metadata), { "spec", CUT_ASIDE, NULL }), \
        object)))

static const struct cut any_review =
    REVIEW(KEEP("userInfo", NULL),
        KEEP("object", .inside = CUTS(KEEP("metadata", .inside = metadata), DROP("status"))));

/* All that ranks and claims touch. A Pod that may lack values or has a stand-in needs more. */
static const struct cut plain_pod_review =
    REVIEW(ONLY("userInfo", KEEP("username", NULL)),
        ONLY("object",
            KEEP("metadata", .inside = metadata),
            ONLY("spec",
                ONLY("containers", KEEP("name", NULL), KEEP("env", NULL)),
                ONLY("initContainers", KEEP("name", NULL), KEEP("env", NULL)),
                ONLY("volumes", KEEP("persistentVolumeClaim", NULL)))));

static const struct cut only_uid = ONLY("", ONLY("request", { "uid", CUT_ASIDE, NULL }));
/* clang-format on */

static const char *api_version(const json_t *reference)
{
    const char *group = tree_text(reference, "group");
    const char *version = tree_text(reference, "version");
    return group && *group && version ? text_format("%s/%s", group, version) : version;
}

static const char *check_request(const struct request *request)
{
    bool updates = text_equal(request->operation, "UPDATE");
    if (!request->operation)
        return "request.operation must be a string";
    if (!request->kind || !request->api_version)
        return "request.kind must have a kind and a version";
    if ((updates || text_equal(request->operation, "CREATE")) && !json_is_object(request->object))
        return "request.object must be an object";
    return updates && !json_is_object(request->old_object) ? "request.oldObject must be an object"
                                                           : NULL;
}

static const char *last_applied(struct span body, const char *object)
{
    for (const char *const *key = KEYS("request", object, "metadata", "annotations"); *key; key++)
        body = slice_member(body, *key);
    return slice_text(body, ANNOTATION_LAST_APPLIED);
}

static const char *read_fields(const json_t *value, struct span body, struct span old_spec,
                               struct exchange *exchange)
{
    if (!text_equal(tree_text(value, "apiVersion"), "admission.k8s.io/v1") ||
        !text_equal(tree_text(value, "kind"), "AdmissionReview"))
        return "apiVersion must be admission.k8s.io/v1, and kind AdmissionReview";
    const json_t *request = tree_get(value, "request");
    const char *uid = tree_text(request, "uid");
    if (!uid || !*uid || strlen(uid) > LONGEST_UID)
        return "request.uid must be a string of 1 to 128 bytes";
    exchange->uid = uid;
    exchange->request = (struct request){
        .operation = tree_text(request, "operation"),
        .api_version = api_version(tree_get(request, "kind")),
        .kind = tree_text(request, "kind", "kind"),
        .resource_version = api_version(tree_get(request, "resource")),
        .resource = tree_text(request, "resource", "resource"),
        .subresource = tree_text(request, "subResource"),
        .namespace = tree_text(request, "namespace"),
        .name = tree_text(request, "name"),
        .user = tree_text(request, "userInfo", "username"),
        .user_info = tree_get(request, "userInfo"),
        .uid = uid,
        .field_manager = tree_text(request, "options", "fieldManager"),
        .dry_run = tree_is_true(request, "dryRun"),
        .object = tree_get(request, "object"),
        .old_object = tree_get(request, "oldObject"),
        .old_spec = old_spec,
    };
    exchange->request.same_manifest =
        exchange->request.old_object &&
        text_equal(exchange->request.field_manager, "kubectl-client-side-apply") &&
        text_equal(last_applied(body, "object"), last_applied(body, "oldObject"));
    return check_request(&exchange->request);
}

/* The API server sends 1e20 as an integer. An error status would let such a policy in unchecked. */
static bool refuse_huge_number(struct span body, const char *cause, struct exchange *exchange)
{
    struct span object = slice_member(slice_member(body, "request"), "object");
    if (!is_policy_kind(slice_text(object, "apiVersion"), slice_text(object, "kind")) ||
        slice_text(slice_member(object, "metadata"), "deletionTimestamp"))
        return false;
    exchange->uid = request_uid(body);
    if (exchange->uid)
        refuse(&exchange->decision.faults,
               "a number does not fit in 64 bits (%s); write a quantity in quotes", cause);
    return exchange->uid != NULL;
}

static const char *read_through(const struct cut *cut, struct span body, struct exchange *exchange)
{
    struct scanned scanned = scan_json(body, cut, REVIEW_MAX_DEPTH);
    const char *cause = scanned.cause;
    json_error_t error;
    const json_t *value = cause ? NULL : scan_parse(&scanned, &error);
    if (!value && !cause) {
        cause = text_printable(error.text, sizeof error.text);
        if (json_error_code(&error) == json_error_numeric_overflow &&
            refuse_huge_number(body, cause, exchange))
            return NULL;
    }
    if (!value)
        return text_format("the body is not JSON that trainhook can read: %s", cause);
    cause = read_fields(value, body, scanned.aside, exchange);
    return cause ? text_format("the body is not an AdmissionReview: %s", cause) : NULL;
}

static bool mentions(struct span body, size_t within, const char *text)
{
    return body.length &&
           memmem(body.bytes, body.length < within ? body.length : within, text, strlen(text));
}

static bool mentions_a_mark(struct span body)
{
    kinds_each (kind, kinds)
        if (kind->pods.mark && mentions(body, body.length, kind->pods.mark))
            return true;
    return mentions(body, body.length, ANNOTATION_VALUES) ||
           mentions(body, body.length, INJECTED_SUFFIX);
}

/* The cut has to be chosen before the kind is known, so it is a guess that the parse confirms. */
const char *request_read(struct span body, struct exchange *exchange)
{
    const struct request *request = &exchange->request;
    if (mentions(body, KIND_IS_WITHIN, "\"kind\":\"Pod\"") && !mentions_a_mark(body) &&
        !read_through(&plain_pod_review, body, exchange) && text_equal(request->kind, "Pod") &&
        !kind_marking(request->object) && !values_are(request->object, VALUES_PENDING))
        return NULL;
    return read_through(&any_review, body, exchange);
}

const char *request_uid(struct span body)
{
    struct span text = scan_json(body, &only_uid, REVIEW_MAX_DEPTH).aside;
    const char *cause = NULL;
    return text.length && text.length <= LONGEST_UID + 2
               ? json_string_value(tree_parse(text, &cause))
               : NULL;
}
