/* watch.h: watching the cluster's ClusterTrainingPolicies and TrainingPolicies. */
#pragma once
#include "kube/client.h"
#include "watch/policies.h"

struct policy_watch;

/* Gives `policies` the ClusterTrainingPolicies: first once both lists are in, and then after
 * changes. Keeps the status of both kinds. Starts threads, which inherit the caller's signal mask,
 * and returns at once; NULL if it cannot. The watch lives in the current arena. Stopping takes
 * NULL, and is prompt. */
struct policy_watch *policy_watch_start(struct kube_client *client, struct policies *policies);
void policy_watch_stop(struct policy_watch *watch);

/* An admission's `namespace_policies`, whose context is the watch. They are held as text, which
 * takes a tenth of the memory, and loaded into the current arena. */
struct list policy_watch_namespace(void *context, const char *namespace, struct faults *faults);

struct policy_watch_counts {
    uint64_t namespaced; /* TrainingPolicies in force: a gauge */
    uint64_t rejected;   /* stored policies that are bad, or have no room: a gauge */
    uint64_t failures;   /* lists and watches that failed */
    uint64_t status_writes, status_failures;
    bool connected; /* both kinds are being watched */
};

struct policy_watch_counts policy_watch_counts(struct policy_watch *watch);
