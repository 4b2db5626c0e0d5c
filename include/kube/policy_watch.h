/* policy_watch.h: following the cluster's ClusterTrainingPolicies and TrainingPolicies. */
#pragma once
#include "kube/client.h"

struct policy_watch;

struct policy_watch_options {
    struct kube_client *client;
    /* Gets the policies as the text of one JSON array (parse it with JSON_ALLOW_NUL), each of which
     * policy_read has accepted. The first call says that both lists are in; then it is called after
     * changes. Calls come on one thread of the watch's, inside an arena that the text goes with.
     * Return false to be called again shortly. */
    bool (*changed)(void *context, struct span documents);
    void *context;
    struct kube_reporter reporter;
};

/* Starts threads, which inherit the caller's signal mask, and returns at once; NULL if it cannot.
 * Neither needs an arena. Stopping takes NULL, is prompt, and frees the watch. */
struct policy_watch *policy_watch_start(const struct policy_watch_options *options);
void policy_watch_stop(struct policy_watch *watch);

struct policy_watch_counts {
    uint64_t rejected; /* stored policies that are bad, or lack room: a gauge */
    uint64_t failures; /* lists and watches that failed */
    bool connected;    /* both kinds are being watched */
};

struct policy_watch_counts policy_watch_counts(struct policy_watch *watch);
