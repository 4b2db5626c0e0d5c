/* watcher.h: keeping a store in step with the cluster's policies of one kind.
 * Private to the watch folder. */
#pragma once
#include "kube/client.h"
#include "sys/worker.h"
#include "watch/store.h"

struct watcher {
    /* Set these, the store's lock and the worker, and zero the rest. */
    const char *kind, *plural;
    struct kube_client *client;
    bool namespaced;
    const struct worker *readers[2]; /* woken when the store may have changed */

    struct policy_store store;
    atomic_bool listed, connected;

    struct worker worker;
    bool listed_before;
    size_t unallotted; /* the size of what has come since room was last allotted */
    char version[128]; /* what to watch from; empty when a list is due */
    char failure[512]; /* what ended the list or watch in hand; empty if nothing did */
};

/* The round of its worker, whose context is the watcher: a list if one is due, and one watch. */
int watcher_round(void *context);
