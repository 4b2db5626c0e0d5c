#include "watch/watch.h"

#include "base/arena.h"
#include "sys/clock.h"
#include "watch/watcher.h"

#include <stdlib.h>

/* In milliseconds. The changes of one `kubectl apply` then cost a few reloads, not one each. */
enum { SHORTEST_GAP = 100 };

static const struct {
    const char *kind, *plural;
} policy_kinds[] = {
    { "ClusterTrainingPolicy", "clustertrainingpolicies" },
    { "TrainingPolicy", "trainingpolicies" },
};

enum { KINDS = COUNT_OF(policy_kinds) };

struct policy_watch {
    struct policies *policies;
    struct watcher watchers[KINDS];
    struct worker publisher;
    bool owed;        /* the server lacks the present documents */
    int64_t earliest; /* for handing them over again */
};

static struct span documents_of(struct policy_watch *watch)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream)
        arena_abandon();
    size_t written = 0;
    fputc('[', stream);
    for (size_t i = 0; i < KINDS; i++)
        store_write(&watch->watchers[i].store, stream, &written);
    fputc(']', stream);
    bool whole = !ferror(stream);
    whole &= fclose(stream) == 0;
    arena_defer(free, text);
    if (!whole || !text)
        arena_abandon();
    return (struct span){ text, length };
}

static int publish(void *context)
{
    struct policy_watch *watch = context;
    for (size_t i = 0; i < KINDS; i++) {
        if (!watch->watchers[i].listed)
            return WORKER_UNTIL_WOKEN;
        watch->owed |= atomic_exchange(&watch->watchers[i].store.changed, false);
    }
    if (!watch->owed)
        return WORKER_UNTIL_WOKEN;
    int pause = clock_until(watch->earliest);
    if (pause)
        return pause;
    watch->owed = !policies_take_cluster(watch->policies, documents_of(watch));
    watch->earliest = clock_now() + SHORTEST_GAP;
    if (watch->owed)
        return worker_failed(&watch->publisher, "the cluster's policies could not be put to use");
    worker_succeeded(&watch->publisher);
    return WORKER_UNTIL_WOKEN;
}

struct policy_watch *policy_watch_start(struct kube_client *client, struct policies *policies)
{
    struct policy_watch *watch = arena_make(struct policy_watch);
    *watch = (struct policy_watch){
        .policies = policies,
        .publisher = { "loading the cluster's policies", publish, watch, .event = "policy_watch" },
        .owed = true,
    };
    for (size_t i = 0; i < KINDS; i++)
        watch->watchers[i] = (struct watcher){
            .kind = policy_kinds[i].kind,
            .plural = policy_kinds[i].plural,
            .client = client,
            .reader = &watch->publisher,
            .store.lock = PTHREAD_MUTEX_INITIALIZER,
            .worker = { text_format("watching %s", policy_kinds[i].plural), watcher_round,
                        &watch->watchers[i], .event = "policy_watch" },
        };
    bool started = worker_start(&watch->publisher);
    for (size_t i = 0; i < KINDS; i++)
        started = started && worker_start(&watch->watchers[i].worker);
    if (started)
        return watch;
    policy_watch_stop(watch);
    return NULL;
}

void policy_watch_stop(struct policy_watch *watch)
{
    if (!watch)
        return;
    for (size_t i = 0; i < KINDS; i++)
        worker_stop(&watch->watchers[i].worker);
    worker_stop(&watch->publisher);
    for (size_t i = 0; i < KINDS; i++)
        store_release(&watch->watchers[i].store);
}

struct policy_watch_counts policy_watch_counts(struct policy_watch *watch)
{
    struct policy_watch_counts counts = { .connected = true };
    for (size_t i = 0; i < KINDS; i++) {
        const struct watcher *watcher = &watch->watchers[i];
        counts.rejected += watcher->store.rejected;
        counts.failures += watcher->worker.failures;
        counts.connected &= watcher->connected;
    }
    return counts;
}
