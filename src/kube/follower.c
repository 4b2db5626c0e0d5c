#include "kube/follower.h"

#include "base/arena.h"
#include "base/outline.h"
#include "base/tree.h"
#include "kube/listing.h"
#include "policy/policy.h"

#include <string.h>

#define CLUSTER_POLICY_MAX_MEMORY ((size_t)48 * 1024 * 1024)
/* For all of a namespace's together, so that its admin cannot crowd out everyone else's. */
#define NAMESPACE_MAX_MEMORY ((size_t)8 * 1024 * 1024)

enum {
    LIST_TIMEOUT = 60000,
    /* The server ends each watch after this long, so one that lasts longer has died in silence. */
    WATCH_SECONDS = 20,
    WATCH_TIMEOUT = (WATCH_SECONDS + 5) * 1000,
    SHORTEST_WATCH = 500, /* the least time from the start of one to that of the next */
};

struct check {
    const char *text, *title;
    size_t room;
    const char *room_text; /* completes "loading it takes over ..." */
    struct faults faults;
    size_t cost;
};

static void load(void *context)
{
    struct check *check = context;
    const struct reader reader = { .faults = &check->faults, .origin = check->title };
    json_error_t error;
    json_t *document = json_loads(check->text, JSON_ALLOW_NUL, &error);
    if (document)
        policy_read(document, &reader);
    else
        reject(&reader, NULL, "%s", error.text);
}

/* In an arena of its own, so that a policy that takes too much memory is only a bad policy. */
static const char *fault_in(struct check *check)
{
    struct arena *arena = arena_nested(check->room);
    enum arena_outcome outcome = arena_run(arena, load, check);
    if (outcome == ARENA_NO_MEMORY)
        arena_abandon();
    if (outcome == ARENA_OVER_LIMIT)
        return text_format("%s: loading it takes over %s", check->title, check->room_text);
    check->cost = arena_size(arena);
    const struct list *refusals = &check->faults.refusals;
    if (!refusals->count)
        return NULL;
    const struct fault *first = refusals->items[0];
    return refusals->count == 1
               ? first->text
               : text_format("%s (and %zu more)", first->text, refusals->count - 1);
}

struct identity {
    const char *name, *namespace, *uid, *version;
    const char *key; /* NULL unless the name, uid and version are all there */
};

static struct identity identity_of(struct span object)
{
    struct span metadata = outline_member(object, "metadata");
    struct identity identity = {
        .name = outline_text(metadata, "name"),
        .namespace = outline_text(metadata, "namespace"),
        .uid = outline_text(metadata, "uid"),
        .version = outline_text(metadata, "resourceVersion"),
    };
    if (identity.name && identity.uid && identity.version)
        identity.key = identity.namespace ? text_format("%s/%s", identity.namespace, identity.name)
                                          : identity.name;
    return identity;
}

/* Without the rest of its metadata, which is large, and changes while the policy does not. */
static const char *document_of(const struct follower *follower, const struct identity *identity,
                               struct span object)
{
    struct span spec = outline_member(object, "spec");
    json_t *metadata =
        json_pack("{s:s, s:s*}", "name", identity->name, "namespace", identity->namespace);
    return text_format("{\"apiVersion\":\"%s\",\"kind\":\"%s\",\"metadata\":%s%s%.*s}",
                       POLICY_API_VERSION, follower->kind, tree_dump(metadata),
                       spec.length ? ",\"spec\":" : "", (int)spec.length, spec.bytes);
}

static void fail(struct follower *follower, const char *cause)
{
    snprintf(follower->failure, sizeof follower->failure, "%s", cause);
}

static struct check check_for(const struct follower *follower, const struct identity *identity,
                              struct span object)
{
    struct check check = { .text = document_of(follower, identity, object),
                           .title = text_format("%s %s", follower->kind, identity->key),
                           .room = CLUSTER_POLICY_MAX_MEMORY,
                           .room_text = text_format("%zu MiB", CLUSTER_POLICY_MAX_MEMORY >> 20) };
    if (identity->namespace) {
        check.room =
            NAMESPACE_MAX_MEMORY -
            store_cost(&follower->store, text_format("%s/", identity->namespace), identity->key);
        check.room_text =
            text_format("what is left of its namespace's %zu MiB", NAMESPACE_MAX_MEMORY >> 20);
    }
    return check;
}

static void put(struct follower *follower, const struct identity *identity, struct span object)
{
    struct stored_policy *known = store_find(&follower->store, identity->key);
    if (known && text_equal(known->uid, identity->uid) &&
        text_equal(known->version, identity->version)) {
        known->listed = true;
        return;
    }
    struct check check = check_for(follower, identity, object);
    const char *fault = fault_in(&check);
    if (!store_put(&follower->store, identity->key, identity->uid, identity->version,
                   fault ? NULL : check.text, check.cost))
        arena_abandon();
    if (fault)
        worker_tell(&follower->worker, true, "%s: %s",
                    store_find(&follower->store, identity->key)->text
                        ? "keeping the last good version of a policy"
                        : "leaving out a policy",
                    fault);
}

/* An item of a list, or a line of a watch. */
struct piece {
    struct follower *follower;
    struct span text;
};

static void read_item(void *context)
{
    const struct piece *item = context;
    struct identity identity = identity_of(item->text);
    if (identity.key)
        put(item->follower, &identity, item->text);
    else
        fail(item->follower, "the API server sent a policy without its metadata");
}

/* A version that does not fit leads to a list, like one that is missing. */
static void resume_from(struct follower *follower, const char *version)
{
    bool usable = version && strlen(version) < sizeof follower->version;
    snprintf(follower->version, sizeof follower->version, "%s", usable ? version : "");
}

static void read_event(void *context)
{
    const struct piece *line = context;
    struct follower *follower = line->follower;
    const char *type = outline_text(line->text, "type");
    struct span object = outline_member(line->text, "object");
    struct identity identity = identity_of(object);
    if (text_equal(type, "ERROR")) {
        const char *message = outline_text(object, "message");
        if (!text_among(outline_text(object, "reason"), KEYS("Expired", "Gone")))
            fail(follower, message ? message : "the API server sent an error");
    } else if (identity.key && text_among(type, KEYS("ADDED", "MODIFIED"))) {
        put(follower, &identity, object);
    } else if (identity.key && text_equal(type, "DELETED")) {
        store_remove(&follower->store, identity.key);
    } else if (!text_equal(type, "BOOKMARK")) {
        fail(follower, "the API server sent something that is no event");
    }
    resume_from(follower, identity.version);
}

static void read_alone(struct follower *follower, void (*reader)(void *), struct span text)
{
    if (arena_run_alone(WORKER_MAX_MEMORY, reader, &(struct piece){ follower, text }) != ARENA_DONE)
        fail(follower, "trainhook is short of memory");
}

static void on_item(void *context, struct span item)
{
    read_alone(context, read_item, item);
}

static bool on_line(void *context, struct span line)
{
    struct follower *follower = context;
    read_alone(follower, read_event, line);
    if (follower->store.changed)
        worker_wake(follower->reader);
    return *follower->version && !*follower->failure;
}

static struct kube_call call_for(struct follower *follower, enum kube_verb verb, int64_t timeout)
{
    *follower->failure = '\0';
    return (struct kube_call){
        .verb = verb,
        .resource = { .api_version = POLICY_API_VERSION, .plural = follower->plural },
        .deadline = clock_now() + timeout,
        .stop = &follower->worker.stop,
    };
}

/* These two return the cause of a failure, or NULL. */

static const char *list(struct follower *follower)
{
    const struct kube_call call = call_for(follower, VERB_LIST, LIST_TIMEOUT);
    store_begin_list(&follower->store);
    struct kube_listing listing = kube_list(follower->client, call, on_item, follower);
    if (listing.cause || *follower->failure)
        return listing.cause ? listing.cause : kube_cause(&call, follower->failure);
    store_end_list(&follower->store);
    resume_from(follower, listing.version);
    follower->listed = true;
    worker_wake(follower->reader);
    return NULL;
}

static const char *watch(struct follower *follower)
{
    struct kube_call call = call_for(follower, VERB_WATCH, WATCH_TIMEOUT);
    call.query =
        text_format("watch=true&allowWatchBookmarks=true&timeoutSeconds=%d&resourceVersion=%s",
                    WATCH_SECONDS, kube_escape(follower->version));
    call.line = on_line;
    call.context = follower;
    follower->connected = true;
    struct kube_reply reply = kube_call(follower->client, &call);
    if (reply.status == HTTP_GONE) {
        resume_from(follower, NULL);
        return NULL;
    }
    return *follower->failure ? kube_cause(&call, follower->failure) : reply.cause;
}

static int follow(void *context)
{
    struct follower *follower = context;
    int64_t began = clock_now();
    const char *cause = *follower->version ? NULL : list(follower);
    if (!cause)
        cause = watch(follower);
    if (!cause) {
        worker_succeeded(&follower->worker);
        return clock_until(began + SHORTEST_WATCH);
    }
    /* Only a list is sure to recover: a server restored from a backup has never seen our version.
     */
    resume_from(follower, NULL);
    follower->connected = false;
    return worker_failed(&follower->worker, cause);
}

bool follower_start(struct follower *follower)
{
    follower->worker.round = follow;
    follower->worker.context = follower;
    return worker_start(&follower->worker);
}

void follower_stop(struct follower *follower)
{
    worker_stop(&follower->worker);
}
