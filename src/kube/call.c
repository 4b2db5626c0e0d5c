#include "kube/call.h"

#include "base/syntax.h"
#include "json/tree.h"
#include "kube/connection.h"
#include "wire/review.h"

#include <poll.h>
#include <string.h>

#define ACCEPT_OBJECTS "Accept: application/json"
#define ACCEPT_METADATA                                                                            \
    "Accept: application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json"

enum {
    MOST_ATTEMPTS = 10,
    LONGEST_RETRY_AFTER = 3600,
    CONFLICT_PAUSE = 20,
    LONGEST_MESSAGE = 1000,
    PAGE_SHRINKAGE = 8,
};

static const struct verb {
    const char *name, *method;
    bool named; /* whether the path ends with an object's name */
} verbs[] = {
    [VERB_GET] = { "get", "GET", true },       [VERB_LIST] = { "list", "GET", false },
    [VERB_WATCH] = { "watch", "GET", false },  [VERB_CREATE] = { "create", "POST", false },
    [VERB_UPDATE] = { "update", "PUT", true },
};

const char *kube_escape(const char *text)
{
    char *escaped = curl_easy_escape(NULL, text, 0);
    if (!escaped)
        arena_abandon();
    arena_defer(curl_free, escaped);
    return text_duplicate(escaped);
}

/* Escaping is not enough for these, since the server decodes a path before it splits it. */
static bool is_segment(const char *text)
{
    return text && !text_among(text, KEYS("", ".", "..")) && !strpbrk(text, "/%");
}

static bool add_segment(struct buffer *url, const char *text)
{
    if (is_segment(text))
        buffer_format(url, "/%s", kube_escape(text));
    return is_segment(text);
}

static bool add_api_version(struct buffer *url, const char *api_version)
{
    const char *slash = strchr(api_version, '/');
    if (!slash)
        return add_segment(url, "api") && add_segment(url, api_version);
    return add_segment(url, "apis") &&
           add_segment(url, text_copy(api_version, (size_t)(slash - api_version))) &&
           add_segment(url, slash + 1);
}

/* NULL if a name could lead anywhere but to an object of that name. */
static const char *url_of(const struct kube_config *config, const struct kube_call *call)
{
    const struct kube_resource *resource = &call->resource;
    struct buffer url = { 0 };
    buffer_add(&url, config->url);
    if (!add_api_version(&url, resource->api_version) ||
        (resource->namespace &&
         !(add_segment(&url, "namespaces") && add_segment(&url, resource->namespace))) ||
        !add_segment(&url, resource->plural) ||
        (verbs[call->verb].named && !add_segment(&url, resource->name)) ||
        (resource->subresource && !add_segment(&url, resource->subresource)))
        return NULL;
    if (call->page_size)
        buffer_format(&url, "?limit=%d", call->page_size);
    if (call->query)
        buffer_format(&url, "%s%s", call->page_size ? "&" : "?", call->query);
    return url.bytes;
}

const char *kube_cause(const struct kube_call *call, const char *why)
{
    const struct kube_resource *resource = &call->resource;
    struct buffer cause = { 0 };
    buffer_format(&cause, "cannot %s %s", verbs[call->verb].name, resource->plural);
    if (resource->name)
        buffer_format(&cause, " \"%s\"", text_printable(resource->name, LONGEST_DNS_SUBDOMAIN));
    if (resource->namespace)
        buffer_format(&cause, " in %s", text_printable(resource->namespace, LONGEST_DNS_SUBDOMAIN));
    buffer_format(&cause, ": %s", text_printable(why, LONGEST_MESSAGE));
    return cause.bytes;
}

static const char *why_unanswered(const struct transfer *transfer)
{
    switch (transfer->code) {
    case CURLE_OPERATION_TIMEDOUT:
        return KUBE_TOO_LATE;
    case CURLE_FILESIZE_EXCEEDED:
        return text_format("the API server's answer is over %zu MiB", TRANSFER_MAX_BYTES >> 20);
    case CURLE_OUT_OF_MEMORY:
        return "trainhook is short of memory";
    default:
        return text_format("the connection to the API server failed: %s",
                           *transfer->detail ? transfer->detail
                                             : curl_easy_strerror(transfer->code));
    }
}

static struct span answer_of(const struct transfer *transfer)
{
    return (struct span){ transfer->length ? transfer->answer : "", transfer->length };
}

/* The body is a Status, unless a proxy or a server that is starting wrote it. */
static void read_failure(const struct kube_call *call, const struct transfer *transfer,
                         struct kube_reply *reply)
{
    struct span status = answer_of(transfer);
    const char *message = slice_text(status, "message");
    if (!message) {
        size_t length = status.length < LONGEST_MESSAGE ? status.length : LONGEST_MESSAGE;
        struct list lines = text_split(text_copy(status.bytes, length), "\n");
        message = lines.count ? lines.items[0] : "no message";
    }
    const char *unreadable = NULL;
    reply->reason = slice_text(status, "reason");
    if (reply->status == HTTP_UNPROCESSABLE)
        reply->details = tree_parse(slice_member(status, "details"), &unreadable);
    reply->cause =
        kube_cause(call, text_format("the API server answered %ld: %s", reply->status, message));
}

/* A header reads: 299 - "text", quoted as JSON would. */
static struct list warnings_of(const struct transfer *transfer)
{
    struct list warnings = { 0 };
    for (const struct curl_slist *header = transfer->warnings; header; header = header->next) {
        const char *quoted = strchr(header->data, '"');
        const json_t *text =
            quoted ? json_loads(quoted, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, NULL) : NULL;
        if (text)
            list_add(&warnings, json_string_value(text));
    }
    return warnings;
}

static struct kube_reply reply_to(const struct kube_call *call, struct transfer *transfer)
{
    if (transfer->code)
        return (struct kube_reply){ .cause = kube_cause(call, why_unanswered(transfer)),
                                    .timed_out = transfer->code == CURLE_OPERATION_TIMEDOUT };
    struct kube_reply reply = { .status = transfer->status,
                                .warnings = warnings_of(transfer),
                                .page_size = call->page_size,
                                .transfer = transfer };
    if (reply.status / 100 == HTTP_OK / 100)
        reply.body = answer_of(transfer);
    else
        read_failure(call, transfer, &reply);
    return reply;
}

/* In milliseconds; 0 if trying again is no use. */
static int64_t pause_after(const struct kube_call *call, const struct transfer *transfer,
                           const struct kube_reply *reply, int attempt)
{
    /* Creates that race for one ResourceQuota conflict, and the loser only has to repeat itself. */
    if (call->verb == VERB_CREATE && text_equal(reply->reason, "Conflict"))
        return (int64_t)CONFLICT_PAUSE * attempt;
    bool passing = reply->status == HTTP_TOO_MANY_REQUESTS || reply->status >= HTTP_SERVER_ERROR;
    bool sensible = transfer->retry_after > 0 && transfer->retry_after <= LONGEST_RETRY_AFTER;
    return passing && sensible ? transfer->retry_after * 1000 : 0;
}

static struct transfer *transfer_for(struct kube_client *client, const struct kube_call *call)
{
    struct transfer *transfer = arena_make(struct transfer);
    *transfer = (struct transfer){
        .config = &client->config,
        .budget = &client->answers,
        .method = verbs[call->verb].method,
        .url = url_of(&client->config, call),
        .accept = call->metadata_only ? ACCEPT_METADATA : ACCEPT_OBJECTS,
        .body = call->body ? tree_dump(call->body) : NULL,
        .deadline = call->deadline,
        .stop = call->stop ? *call->stop : -1,
        .line = call->line,
        .context = call->context,
    };
    arena_defer(transfer_release, transfer);
    return transfer;
}

/* Returns NULL, or why the transfer cannot start. */
static const char *prepare(struct transfer *transfer)
{
    if (!transfer->url)
        return "a name may not be empty, \".\" or \"..\", or hold \"/\" or \"%\"";
    return kube_config_token(transfer->config, &transfer->token);
}

/* False if the call was stopped meanwhile. */
static bool rest(const struct kube_call *call, int64_t milliseconds)
{
    struct pollfd stop = { .fd = call->stop ? *call->stop : -1, .events = POLLIN };
    kube_waiting_begin(call->waiting);
    int ready = poll(&stop, 1, (int)milliseconds);
    kube_waiting_end(call->waiting);
    return ready <= 0;
}

struct pending {
    struct kube_call call;
    struct kube_reply *reply;
    struct transfer *transfer; /* NULL if it could not start */
};

static void attempt_all(struct kube_client *client, const struct list *pending,
                        const struct kube_waiting *waiting)
{
    struct list transfers = { 0 };
    list_each (struct pending, one, pending) {
        struct transfer *transfer = transfer_for(client, &one->call);
        const char *obstacle = prepare(transfer);
        one->transfer = obstacle ? NULL : transfer;
        if (obstacle)
            *one->reply = (struct kube_reply){ .cause = kube_cause(&one->call, obstacle) };
        else
            list_add(&transfers, transfer);
    }
    kube_waiting_begin(waiting);
    perform_all(client, &transfers);
    kube_waiting_end(waiting);
}

/* Leaves in `pending` those that are worth another attempt, and returns how long to wait for it. */
static int64_t take_replies(struct list *pending, int attempt)
{
    struct list again = { 0 };
    int64_t longest = 0;
    list_each (struct pending, one, pending) {
        if (!one->transfer)
            continue;
        *one->reply = reply_to(&one->call, one->transfer);
        if (!one->reply->cause)
            continue;
        transfer_release(one->transfer);
        int64_t pause = pause_after(&one->call, one->transfer, one->reply, attempt);
        if (one->transfer->code == CURLE_FILESIZE_EXCEEDED && one->call.page_size > 1) {
            one->call.page_size = (one->call.page_size + PAGE_SHRINKAGE - 1) / PAGE_SHRINKAGE;
            list_add(&again, one);
        } else if (pause && pause < clock_until(one->call.deadline) && attempt < MOST_ATTEMPTS) {
            list_add(&again, one);
            longest = pause > longest ? pause : longest;
        }
    }
    *pending = again;
    return longest;
}

void kube_call_all(struct kube_client *client, const struct kube_call *calls, size_t count,
                   struct kube_reply *replies)
{
    struct list pending = { 0 };
    struct pending *all = arena_array(count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        all[i] = (struct pending){ calls[i], .reply = &replies[i] };
        list_add(&pending, &all[i]);
    }
    for (int attempt = 1; pending.count > 0; attempt++) {
        attempt_all(client, &pending, calls->waiting);
        int64_t pause = take_replies(&pending, attempt);
        if (pause && !rest(calls, pause))
            return;
    }
}

struct kube_reply kube_call(struct kube_client *client, const struct kube_call *call)
{
    struct kube_reply reply = { 0 };
    kube_call_all(client, call, 1, &reply);
    return reply;
}

void kube_reply_release(struct kube_reply *reply)
{
    if (reply->transfer)
        transfer_release(reply->transfer);
    reply->body = (struct span){ 0 };
}

json_t *kube_reply_object(const struct kube_call *call, struct kube_reply *reply)
{
    if (reply->cause)
        return NULL;
    /* The limit on depth is for the stacks of the threads that serve requests. */
    struct scanned scanned =
        scan_json(reply->body, &(struct cut){ .inside = call->cuts }, REVIEW_MAX_DEPTH);
    json_error_t error = { 0 };
    json_t *object = scanned.cause ? NULL : scan_parse(&scanned, &error);
    kube_reply_release(reply);
    if (json_is_object(object))
        return object;
    const char *why = scanned.cause ? scanned.cause : error.text;
    reply->cause = kube_cause(call, text_format("the API server's answer is unusable: %s",
                                                object ? "it is no object" : why));
    return NULL;
}
