/* follower.h: keeping a store in step with the cluster's policies of one kind.
 * Private to the kube layer. */
#pragma once
#include "kube/policy_store.h"
#include "kube/worker.h"

struct follower {
    /* Set these, the store's lock and the worker's task and reporter, and zero the rest. */
    const char *kind, *plural;
    struct kube_client *client;
    const struct worker *reader; /* woken when there is something new to read */

    struct policy_store store;
    atomic_bool listed, connected;

    struct worker worker;
    bool listed_before;
    size_t unallotted; /* the cost of what has come since room was last allotted */
    char version[128]; /* what to watch from; empty when a list is due */
    char failure[512]; /* what ended the list or watch in hand; empty if nothing did */
};

bool follower_start(struct follower *follower);

/* Leaves the store. Takes a follower that did not start. */
void follower_stop(struct follower *follower);
