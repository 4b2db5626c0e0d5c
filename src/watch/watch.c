#include "watch/watch.h"

#include "base/arena.h"
#include "sys/clock.h"
#include "watch/reporter.h"
#include "watch/status.h"

/* In milliseconds. The changes of one `kubectl apply` then cost a few reloads, not one each. */
enum { SHORTEST_GAP = 100 };

struct policy_watch {
    struct policies *policies;
    struct watcher cluster, namespaced;
    struct worker publisher;
    int64_t earliest; /* for handing the cluster's over again */
    struct reporter reporter;
};

static int publish(void *context)
{
    struct policy_watch *watch = context;
    struct reporter *reporter = &watch->reporter;
    if (!watch->cluster.listed || !watch->namespaced.listed)
        return WORKER_UNTIL_WOKEN;
    if (watch->cluster.store.changed)
        reporter->owed = true;
    if (!reporter->owed)
        return WORKER_UNTIL_WOKEN;
    int pause = clock_until(watch->earliest);
    if (pause)
        return pause;
    watch->cluster.store.changed = false;
    bool failed =
        !policies_take_cluster(watch->policies, store_texts(&watch->cluster.store, "").array);
    watch->earliest = clock_now() + SHORTEST_GAP;
    reporter->loading_fails = failed;
    reporter->owed = failed;
    worker_wake(&reporter->worker);
    if (failed)
        return worker_failed(&watch->publisher, "the cluster's policies could not be put to use");
    worker_succeeded(&watch->publisher);
    return WORKER_UNTIL_WOKEN;
}

static void prepare(struct policy_watch *watch, struct watcher *watcher, struct kube_client *client,
                    const char *kind, const char *plural)
{
    *watcher = (struct watcher){
        .kind = kind,
        .plural = plural,
        .client = client,
        .namespaced = watcher == &watch->namespaced,
        .readers = { &watch->publisher, &watch->reporter.worker },
        .store.lock = PTHREAD_MUTEX_INITIALIZER,
        .worker = { text_format("watching %s", plural), watcher_round, watcher,
                    .event = "policy_watch" },
    };
}

struct policy_watch *policy_watch_start(struct kube_client *client, struct policies *policies)
{
    struct policy_watch *watch = arena_make(struct policy_watch);
    *watch = (struct policy_watch){
        .policies = policies,
        .publisher = { "loading the cluster's policies", publish, watch, .event = "policy_watch" },
        .reporter = { &watch->cluster, &watch->namespaced, .owed = true,
                      .worker = { "writing the policies' status", reporter_round, &watch->reporter,
                                  .event = "policy_status" } },
    };
    prepare(watch, &watch->cluster, client, CLUSTER_POLICY_KIND, CLUSTER_POLICY_PLURAL);
    prepare(watch, &watch->namespaced, client, NAMESPACED_POLICY_KIND, NAMESPACED_POLICY_PLURAL);
    if (worker_start(&watch->reporter.worker) && worker_start(&watch->publisher) &&
        worker_start(&watch->cluster.worker) && worker_start(&watch->namespaced.worker))
        return watch;
    policy_watch_stop(watch);
    return NULL;
}

void policy_watch_stop(struct policy_watch *watch)
{
    if (!watch)
        return;
    worker_stop(&watch->cluster.worker);
    worker_stop(&watch->namespaced.worker);
    worker_stop(&watch->publisher);
    worker_stop(&watch->reporter.worker);
    store_release(&watch->cluster.store);
    store_release(&watch->namespaced.store);
}

struct list policy_watch_namespace(void *context, const char *namespace, struct faults *faults)
{
    struct policy_watch *watch = context;
    const struct stored_texts texts =
        store_texts(&watch->namespaced.store, text_format("%s/", namespace));
    struct list policies = { 0 };
    if (texts.lacking == STANDING_UNKNOWN)
        stored_policies_read(texts.array, &policies, faults);
    else
        report(faults, FAULT("unreadable", .source = "policies"), "%s",
               texts.lacking == STANDING_IN_FORCE
                   ? "trainhook is reading the namespace's TrainingPolicies; try again"
                   : standing_text(texts.lacking, NULL));
    return policies;
}

struct policy_watch_counts policy_watch_counts(struct policy_watch *watch)
{
    const struct store_counts namespaced = store_count(&watch->namespaced.store);
    return (struct policy_watch_counts){
        .namespaced = namespaced.held,
        .rejected = namespaced.rejected + store_count(&watch->cluster.store).rejected,
        .failures = watch->cluster.worker.failures + watch->namespaced.worker.failures,
        .status_writes = watch->reporter.writes,
        .status_failures = watch->reporter.worker.failures,
        .connected = watch->cluster.connected && watch->namespaced.connected,
    };
}
