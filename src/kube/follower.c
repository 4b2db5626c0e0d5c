#include "kube/follower.h"

#include "base/arena.h"
#include "kube/listing.h"
#include "kube/policy_room.h"
#include "kube/policy_trial.h"
#include "policy/policy.h"
#include "json/outline.h"
#include "json/tree.h"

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
    struct span metadata = outline_member(object, "metadata");
    struct identity identity = {
        .name = outline_text(metadata, "name"),
        .namespace = outline_text(metadata, "namespace"),
        .uid = outline_text(metadata, "uid"),
        .version = outline_text(metadata, "resourceVersion"),
        .created = outline_text(metadata, "creationTimestamp"),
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

static void allot(struct follower *follower)
{
    room_allot(&follower->store);
    follower->unallotted = 0;
}

/* Decides which policies there is room for. False if it takes a list to get the text of one. */
static bool settle(struct follower *follower)
{
    allot(follower);
    bool whole = true;
    for (size_t i = 0; i < follower->store.count; i++) {
        struct stored_policy *policy = &follower->store.policies[i];
        whole &= !room_awaits(policy);
        if (policy->room == policy->logged_room)
            continue;
        const char *lack = room_lack(policy->room);
        if (lack)
            worker_tell(&follower->worker, true, "leaving out a policy: %s %s: %s", follower->kind,
                        policy->name, lack);
        else
            worker_tell(&follower->worker, false, "there is room for %s %s now", follower->kind,
                        policy->name);
        policy->logged_room = policy->room;
    }
    return whole;
}

static void take_in(struct follower *follower, const struct identity *identity, struct span object)
{
    const char *text = document_of(follower, identity, object);
    struct trial trial =
        policy_try(text, text_format("%s %s", follower->kind, identity->key),
                   identity->namespace ? NAMESPACE_MAX_MEMORY : CLUSTER_POLICY_MAX_MEMORY);
    /* One that is too large for its namespace only lacks room, so no earlier version stays. */
    bool bad = trial.fault && !(identity->namespace && trial.cost == SIZE_MAX);
    const struct policy_version version = {
        .name = identity->key,
        .uid = identity->uid,
        .version = identity->version,
        .created = identity->created ? identity->created : "",
        .text = trial.fault ? NULL : text,
        .cost = trial.cost,
        .bad = bad,
    };
    if (!store_put(&follower->store, &version))
        arena_abandon();
    if (version.text)
        follower->unallotted += version.cost;
    if (bad)
        worker_tell(&follower->worker, true, "%s: %s",
                    store_find(&follower->store, identity->key)->text
                        ? "keeping the last good version of a policy"
                        : "leaving out a policy",
                    trial.fault);
}

static void put(struct follower *follower, const struct identity *identity, struct span object)
{
    struct stored_policy *known = store_find(&follower->store, identity->key);
    if (known && text_equal(known->uid, identity->uid) &&
        text_equal(known->version, identity->version) && !room_awaits(known))
        known->listed = true;
    else
        take_in(follower, identity, object);
    /* A list may hold far more than there is room for. */
    if (follower->unallotted > NAMESPACE_MAX_MEMORY)
        allot(follower);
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
    resume_from(follower, settle(follower) ? identity.version : NULL);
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
    bool whole = settle(follower);
    resume_from(follower, whole ? listing.version : NULL);
    /* Readiness waits for no third list, which only changes between the two can call for. */
    follower->listed = whole || follower->listed_before;
    follower->listed_before = true;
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
    if (!cause && *follower->version)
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
