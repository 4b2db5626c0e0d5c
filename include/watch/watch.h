/* watch.h: watching the cluster's ClusterTrainingPolicies and TrainingPolicies. */
#pragma once
#include "kube/client.h"
#include "watch/policies.h"

struct policy_watch;

/* Gives `policies` the cluster's: first once both lists are in, and then after changes. Starts
 * threads, which inherit the caller's signal mask, and returns at once; NULL if it cannot. The
 * watch lives in the current arena. Stopping takes NULL, and is prompt. */
struct policy_watch *policy_watch_start(struct kube_client *client, struct policies *policies);
void policy_watch_stop(struct policy_watch *watch);

struct policy_watch_counts {
    uint64_t rejected; /* stored policies that are bad, or over quota: a gauge */
    uint64_t failures; /* lists and watches that failed */
    bool connected;    /* both kinds are being watched */
};

struct policy_watch_counts policy_watch_counts(struct policy_watch *watch);
