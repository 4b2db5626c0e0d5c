#include "watch/watcher.h"

#include "base/arena.h"
#include "json/tree.h"
#include "kube/listing.h"
#include "policy/policy.h"
#include "sys/scratch.h"
#include "watch/measure.h"
#include "watch/quota.h"
#include "watch/status.h"

#include <string.h>

enum {
    LIST_TIMEOUT = 60000,
    /* The server ends each watch after this long, so one that lasts longer has died in silence. */
    WATCH_SECONDS = 20,
    WATCH_TIMEOUT = (WATCH_SECONDS + 5) * 1000,
    SHORTEST_WATCH = 500, /* the least time from the start of one to that of the next */
};

struct identity {
    const char *name, *namespace, *uid, *version;
    int64_t generation;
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
    };
    struct span generation = slice_member(metadata, "generation");
    identity.generation = text_to_count(text_copy(generation.bytes, generation.length));
    if (identity.name && identity.uid && identity.version)
        identity.key = identity.namespace ? text_format("%s/%s", identity.namespace, identity.name)
                                          : identity.name;
    return identity;
}

static void fail(struct watcher *watcher, const char *cause)
{
    snprintf(watcher->failure, sizeof watcher->failure, "%s", cause);
}

static void wake_readers(const struct watcher *watcher)
{
    for (size_t i = 0; i < COUNT_OF(watcher->readers); i++)
        worker_wake(watcher->readers[i]);
}

static void allot(struct watcher *watcher)
{
    if (watcher->namespaced)
        quota_allot(&watcher->store);
    watcher->unallotted = 0;
}

static bool awaits_text(const struct stored_policy *policy)
{
    return policy->room == STANDING_IN_FORCE && policy_lacks_text(policy);
}

/* Decides which policies there is room for. False if it takes a list to get the text of one. */
static bool settle(struct watcher *watcher)
{
    allot(watcher);
    watcher->store.resized = false;
    bool whole = true;
    for (size_t i = 0; i < watcher->store.count; i++) {
        struct stored_policy *policy = &watcher->store.policies[i];
        whole &= !awaits_text(policy);
        if (policy->room == policy->logged_room)
            continue;
        if (policy->room != STANDING_IN_FORCE)
            worker_log(&watcher->worker, LOG_ERROR, "leaving out a policy: %s %s: %s",
                       watcher->kind, policy->name, standing_text(policy->room, NULL));
        else
            worker_log(&watcher->worker, LOG_INFO, "there is room for %s %s now", watcher->kind,
                       policy->name);
        pthread_mutex_lock(&watcher->store.lock);
        policy->logged_room = policy->room;
        pthread_mutex_unlock(&watcher->store.lock);
    }
    return whole;
}

/* A bad spec leaves the text of the last good one. */
static void read_spec(struct watcher *watcher, const struct identity *identity, struct span spec,
                      struct stored_policy *policy)
{
    struct measure measure = policy_measure(
        (struct policy_parts){ watcher->kind, identity->name, identity->namespace, spec },
        text_format("%s %s", watcher->kind, identity->key),
        watcher->namespaced ? NAMESPACE_MAX_SIZE * MEMORY_PER_BYTE : CLUSTER_POLICY_MAX_MEMORY);
    bool overfills = measure.too_large && watcher->namespaced;
    policy->fault = overfills ? NULL : measure.fault;
    if (policy->fault) {
        policy->size = policy->text ? policy->size : 0;
        worker_log(&watcher->worker, LOG_ERROR, "%s: %s",
                   policy->text ? "keeping the last good version of a policy"
                                : "leaving out a policy",
                   policy->fault);
        return;
    }
    policy->text = measure.text;
    policy->size = overfills ? NAMESPACE_MAX_SIZE : measure.size;
    watcher->unallotted += policy->size;
}

static void put(struct watcher *watcher, const struct identity *identity, struct span object)
{
    struct stored_policy policy = { identity->key, identity->uid, .room = STANDING_IN_FORCE,
                                    .logged_room = STANDING_IN_FORCE };
    bool known = store_recall(&watcher->store, &policy);
    /* A write to the status changes the version, and not the generation. */
    bool same_spec = text_equal(policy.version, identity->version) ||
                     (identity->generation > 0 && policy.generation == identity->generation);
    if (!known || !same_spec || awaits_text(&policy))
        read_spec(watcher, identity, slice_member(object, "spec"), &policy);
    policy.version = identity->version;
    policy.generation = identity->generation;
    status_read(&policy, slice_member(object, "status"));
    if (!store_put(&watcher->store, &policy))
        arena_abandon();
    /* A list may hold far more than there is room for. */
    if (watcher->unallotted > NAMESPACE_MAX_SIZE)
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
    resume_from(watcher, !watcher->store.resized || settle(watcher) ? identity.version : NULL);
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
    wake_readers(watcher);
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
    wake_readers(watcher);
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
