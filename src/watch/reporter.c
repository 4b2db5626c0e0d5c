#include "watch/reporter.h"

#include "base/arena.h"
#include "kube/call.h"
#include "policy/policy.h"
#include "watch/status.h"

enum {
    WRITES_IN_A_ROUND = 32, /* of each kind, so that a new cluster policy waits for no backlog */
    WRITE_TIMEOUT = 10000,
    /* Replicas of two releases may disagree, and must not take turns at the speed of a watch. */
    REWRITE_PAUSE = 10000,
};

struct search {
    const struct reporter *loading; /* for the cluster's policies; NULL for the others */
    enum standing standing;         /* of the policy that was picked */
    bool again;                     /* and whether this has been tried for it before */
    int64_t next;                   /* when another is due; INT64_MAX if none is */
};

static bool is_due(void *context, struct stored_policy *policy)
{
    struct search *search = context;
    const struct reporter *loading = search->loading;
    bool fails = loading && loading->loading_fails;
    /* Whoever waits for Ready may submit a job at once. The lock keeps out further changes. */
    if (loading && !fails && (loading->cluster->store.changed || loading->owed))
        return false;
    search->standing = standing_of(policy, fails);
    if (search->standing == policy->reported || search->standing == STANDING_UNKNOWN)
        return false;
    bool due = clock_until(policy->report_after) == 0;
    search->again = policy->report_after != 0;
    if (due)
        policy->report_after = clock_now() + REWRITE_PAUSE;
    search->next = policy->report_after < search->next ? policy->report_after : search->next;
    return due;
}

/* The cause of a failure, or NULL. */
static const char *write_status(struct reporter *reporter, const struct watcher *watcher,
                                const struct stored_policy *policy, const struct search *search)
{
    const char *slash = strchr(policy->name, '/');
    const char *name = slash ? slash + 1 : policy->name;
    const char *namespace = slash ? text_copy(policy->name, (size_t)(slash - policy->name)) : NULL;
    const struct kube_call call = {
        .verb = VERB_UPDATE,
        .resource = { POLICY_API_VERSION, watcher->plural, namespace, name, "status" },
        .body = json_pack("{s:s, s:s, s:{s:s, s:s}, s:o}", "apiVersion", POLICY_API_VERSION, "kind",
                          watcher->kind, "metadata", "name", name, "resourceVersion",
                          policy->version, "status", status_of(policy, search->standing)),
        .deadline = clock_now() + WRITE_TIMEOUT,
        .stop = &reporter->worker.stop,
    };
    struct kube_reply reply = kube_call(watcher->client, &call);
    kube_reply_release(&reply);
    reporter->writes++;
    /* Another replica was first, or the policy has changed or gone, and the watch will say so. If
     * it is still not found the next time, its CRD is one with no status. */
    bool overtaken =
        reply.status == HTTP_CONFLICT || (reply.status == HTTP_NOT_FOUND && !search->again);
    return overtaken ? NULL : reply.cause;
}

static const char *report_some(struct reporter *reporter, struct watcher *watcher,
                               struct search *search)
{
    size_t position = 0;
    for (int written = 0; written < WRITES_IN_A_ROUND; written++) {
        const struct stored_policy *policy = store_next(&watcher->store, &position, is_due, search);
        const char *cause = policy ? write_status(reporter, watcher, policy, search) : NULL;
        if (!policy || cause)
            return cause;
    }
    search->next = 0;
    return NULL;
}

int reporter_round(void *context)
{
    struct reporter *reporter = context;
    if (!reporter->cluster->listed || !reporter->namespaced->listed)
        return WORKER_UNTIL_WOKEN;
    if (clock_until(reporter->resume_at))
        return clock_until(reporter->resume_at);
    struct search search = { reporter, .next = INT64_MAX };
    const char *cause = report_some(reporter, reporter->cluster, &search);
    search.loading = NULL;
    cause = cause ? cause : report_some(reporter, reporter->namespaced, &search);
    if (cause) {
        reporter->resume_at = clock_now() + worker_failed(&reporter->worker, cause);
        return 0;
    }
    if (search.next == INT64_MAX)
        worker_succeeded(&reporter->worker);
    return search.next == INT64_MAX ? WORKER_UNTIL_WOKEN : clock_until(search.next);
}
