#include "kube/policy_watch.h"

#include "base/arena.h"
#include "kube/clock.h"
#include "kube/follower.h"

#include <stdlib.h>

/* In milliseconds. The changes of one `kubectl apply` then cost a few reloads, not one each. */
enum { SHORTEST_GAP = 100 };

static const struct {
    const char *kind, *plural, *task;
} policy_kinds[] = {
    { "ClusterTrainingPolicy", "clustertrainingpolicies", "watching clustertrainingpolicies" },
    { "TrainingPolicy", "trainingpolicies", "watching trainingpolicies" },
};

enum { KINDS = COUNT_OF(policy_kinds) };

struct policy_watch {
    struct policy_watch_options options;
    struct follower followers[KINDS];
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
        store_write(&watch->followers[i].store, stream, &written);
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
        if (!watch->followers[i].listed)
            return WORKER_UNTIL_WOKEN;
        watch->owed |= atomic_exchange(&watch->followers[i].store.changed, false);
    }
    if (!watch->owed)
        return WORKER_UNTIL_WOKEN;
    int pause = clock_until(watch->earliest);
    if (pause)
        return pause;
    watch->owed = !watch->options.changed(watch->options.context, documents_of(watch));
    watch->earliest = clock_now() + SHORTEST_GAP;
    if (watch->owed)
        return worker_failed(&watch->publisher, "the cluster's policies could not be put to use");
    worker_succeeded(&watch->publisher);
    return WORKER_UNTIL_WOKEN;
}

struct policy_watch *policy_watch_start(const struct policy_watch_options *options)
{
    struct policy_watch *watch = malloc(sizeof *watch);
    if (!watch)
        return NULL;
    *watch = (struct policy_watch){
        .options = *options,
        .publisher = { "loading the cluster's policies", publish, watch,
                       .reporter = options->reporter },
        .owed = true,
    };
    for (size_t i = 0; i < KINDS; i++)
        watch->followers[i] = (struct follower){
            .kind = policy_kinds[i].kind,
            .plural = policy_kinds[i].plural,
            .client = options->client,
            .reader = &watch->publisher,
            .store.lock = PTHREAD_MUTEX_INITIALIZER,
            .worker = { .task = policy_kinds[i].task, .reporter = options->reporter },
        };
    bool started = worker_start(&watch->publisher);
    for (size_t i = 0; i < KINDS; i++)
        started = started && follower_start(&watch->followers[i]);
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
        follower_stop(&watch->followers[i]);
    worker_stop(&watch->publisher);
    for (size_t i = 0; i < KINDS; i++)
        store_release(&watch->followers[i].store);
    free(watch);
}

struct policy_watch_counts policy_watch_counts(struct policy_watch *watch)
{
    struct policy_watch_counts counts = { .connected = true };
    for (size_t i = 0; i < KINDS; i++) {
        const struct follower *follower = &watch->followers[i];
        counts.rejected += follower->store.rejected;
        counts.failures += follower->worker.failures;
        counts.connected &= follower->connected;
    }
    return counts;
}
