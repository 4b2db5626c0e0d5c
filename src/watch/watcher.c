#include "watch/watcher.h"

#include "base/arena.h"
#include "json/tree.h"
#include "kube/listing.h"
#include "policy/policy.h"
#include "sys/scratch.h"
#include "watch/measure.h"
#include "watch/quota.h"

#include <string.h>

#define CLUSTER_POLICY_MAX_MEMORY ((size_t)48 * 1024 * 1024)

enum {
    LIST_TIMEOUT = 60000,
    /* The server ends each watch after this long, so one that lasts longer has died in silence. */
    WATCH_SECONDS = 20,
    WATCH_TIMEOUT = (WATCH_SECONDS + 5) * 1000,
    SHORTEST_WATCH = 500, /* the least time from the start of one to that of the next */
};

struct identity {
    const char *name, *namespace, *uid, *version, *created;
    const char *key; /* NULL unless the name, uid and version are all there */
};

static struct identity identity_of(struct span object)
{
    struct span metadata = slice_member(object, "metadata");
    struct identity identity = {
        .name = slice_text(metadata, "name"),
        .namespace = slice_text(metadata, "namespace"),
        .uid = slice_text(metadata, "uid"),
        .version = slice_text(metadata, "resourceVersion"),
        .created = slice_text(metadata, "creationTimestamp"),
    };
    if (identity.name && identity.uid && identity.version)
        identity.key = identity.namespace ? text_format("%s/%s", identity.namespace, identity.name)
                                          : identity.name;
    return identity;
}

static void fail(struct watcher *watcher, const char *cause)
{
    snprintf(watcher->failure, sizeof watcher->failure, "%s", cause);
}

static void allot(struct watcher *watcher)
{
    quota_allot(&watcher->store);
    watcher->unallotted = 0;
}

/* Decides which policies fit the quotas. False if it takes a list to get the text of one. */
static bool settle(struct watcher *watcher)
{
    allot(watcher);
    bool whole = true;
    for (size_t i = 0; i < watcher->store.count; i++) {
        struct stored_policy *policy = &watcher->store.policies[i];
        whole &= !quota_awaits_text(policy);
        if (policy->fit == policy->logged_fit)
            continue;
        const char *excess = quota_excess(policy->fit);
        if (excess)
            worker_log(&watcher->worker, LOG_ERROR, "leaving out a policy: %s %s: %s",
                       watcher->kind, policy->name, excess);
        else
            worker_log(&watcher->worker, LOG_INFO, "there is room for %s %s now", watcher->kind,
                       policy->name);
        policy->logged_fit = policy->fit;
    }
    return whole;
}

static void take_in(struct watcher *watcher, const struct identity *identity, struct span object)
{
    const struct policy_parts parts = { watcher->kind, identity->name, identity->namespace,
                                        slice_member(object, "spec") };
    struct measure measure =
        policy_measure(parts, text_format("%s %s", watcher->kind, identity->key),
                       identity->namespace ? NAMESPACE_MAX_MEMORY : CLUSTER_POLICY_MAX_MEMORY);
    /* One that is too large for its namespace is only over quota, so no earlier version stays. */
    bool bad = measure.fault && !(identity->namespace && measure.cost == SIZE_MAX);
    const struct policy_version version = {
        .name = identity->key,
        .uid = identity->uid,
        .version = identity->version,
        .created = identity->created ? identity->created : "",
        .text = measure.text,
        .cost = measure.cost,
        .bad = bad,
    };
    if (!store_put(&watcher->store, &version))
        arena_abandon();
    if (version.text)
        watcher->unallotted += version.cost;
    if (bad)
        worker_log(&watcher->worker, LOG_ERROR, "%s: %s",
                   store_find(&watcher->store, identity->key)->text
                       ? "keeping the last good version of a policy"
                       : "leaving out a policy",
                   measure.fault);
}

static void put(struct watcher *watcher, const struct identity *identity, struct span object)
{
    struct stored_policy *known = store_find(&watcher->store, identity->key);
    if (known && text_equal(known->uid, identity->uid) &&
        text_equal(known->version, identity->version) && !quota_awaits_text(known))
        known->listed = true;
    else
        take_in(watcher, identity, object);
    /* A list may hold far more than the quotas allow. */
    if (watcher->unallotted > NAMESPACE_MAX_MEMORY)
        allot(watcher);
}

/* An item of a list, or a line of a watch. */
struct piece {
    struct watcher *watcher;
    struct span text;
};

static void read_item(void *context)
{
    const struct piece *item = context;
    struct identity identity = identity_of(item->text);
    if (identity.key)
        put(item->watcher, &identity, item->text);
    else
        fail(item->watcher, "the API server sent a policy without its metadata");
}

/* A version that does not fit leads to a list, like one that is missing. */
static void resume_from(struct watcher *watcher, const char *version)
{
    bool usable = version && strlen(version) < sizeof watcher->version;
    snprintf(watcher->version, sizeof watcher->version, "%s", usable ? version : "");
}

static void read_event(void *context)
{
    const struct piece *line = context;
    struct watcher *watcher = line->watcher;
    const char *type = slice_text(line->text, "type");
    struct span object = slice_member(line->text, "object");
    struct identity identity = identity_of(object);
    if (text_equal(type, "ERROR")) {
        const char *message = slice_text(object, "message");
        if (!text_among(slice_text(object, "reason"), KEYS("Expired", "Gone")))
            fail(watcher, message ? message : "the API server sent an error");
    } else if (identity.key && text_among(type, KEYS("ADDED", "MODIFIED"))) {
        put(watcher, &identity, object);
    } else if (identity.key && text_equal(type, "DELETED")) {
        store_remove(&watcher->store, identity.key);
    } else if (!text_equal(type, "BOOKMARK")) {
        fail(watcher, "the API server sent something that is no event");
    }
    resume_from(watcher, settle(watcher) ? identity.version : NULL);
}

static void read_alone(struct watcher *watcher, void (*reader)(void *), struct span text)
{
    if (!scratch_run(reader, &(struct piece){ watcher, text }))
        fail(watcher, "trainhook is short of memory");
}

static void on_item(void *context, struct span item)
{
    read_alone(context, read_item, item);
}

static bool on_line(void *context, struct span line)
{
    struct watcher *watcher = context;
    read_alone(watcher, read_event, line);
    if (watcher->store.changed)
        worker_wake(watcher->reader);
    return *watcher->version && !*watcher->failure;
}

static struct kube_call call_for(struct watcher *watcher, enum kube_verb verb, int64_t timeout)
{
    *watcher->failure = '\0';
    return (struct kube_call){
        .verb = verb,
        .resource = { .api_version = POLICY_API_VERSION, .plural = watcher->plural },
        .deadline = clock_now() + timeout,
        .stop = &watcher->worker.stop,
    };
}

/* These two return the cause of a failure, or NULL. */

static const char *list(struct watcher *watcher)
{
    const struct kube_call call = call_for(watcher, VERB_LIST, LIST_TIMEOUT);
    store_begin_list(&watcher->store);
    struct kube_listing listing = kube_list(watcher->client, call, on_item, watcher);
    if (listing.cause || *watcher->failure)
        return listing.cause ? listing.cause : kube_cause(&call, watcher->failure);
    store_end_list(&watcher->store);
    bool whole = settle(watcher);
    resume_from(watcher, whole ? listing.version : NULL);
    /* Readiness waits for no third list, which only changes between the two can call for. */
    watcher->listed = whole || watcher->listed_before;
    watcher->listed_before = true;
    worker_wake(watcher->reader);
    return NULL;
}

static const char *watch(struct watcher *watcher)
{
    struct kube_call call = call_for(watcher, VERB_WATCH, WATCH_TIMEOUT);
    call.query =
        text_format("watch=true&allowWatchBookmarks=true&timeoutSeconds=%d&resourceVersion=%s",
                    WATCH_SECONDS, kube_escape(watcher->version));
    call.line = on_line;
    call.context = watcher;
    watcher->connected = true;
    struct kube_reply reply = kube_call(watcher->client, &call);
    if (reply.status == HTTP_GONE) {
        resume_from(watcher, NULL);
        return NULL;
    }
    return *watcher->failure ? kube_cause(&call, watcher->failure) : reply.cause;
}

int watcher_round(void *context)
{
    struct watcher *watcher = context;
    int64_t began = clock_now();
    const char *cause = *watcher->version ? NULL : list(watcher);
    if (!cause && *watcher->version)
        cause = watch(watcher);
    if (!cause) {
        worker_succeeded(&watcher->worker);
        return clock_until(began + SHORTEST_WATCH);
    }
    /* Only a list is sure to recover: a server restored from a backup has never seen our version.
     */
    resume_from(watcher, NULL);
    watcher->connected = false;
    return worker_failed(&watcher->worker, cause);
}
