/* reporter.h: writing the status of each stored policy whose status is not yet right.
 * Private to the watch folder. */
#pragma once
#include "watch/watcher.h"

struct reporter {
    /* Set these and the worker, and zero the rest. */
    struct watcher *cluster, *namespaced;
    /* Of the ClusterTrainingPolicies: a change is yet to be put to use; and trying that fails. */
    atomic_bool owed, loading_fails;

    struct worker worker;
    atomic_uint_least64_t writes;
    int64_t resume_at; /* after a failure, however often it is woken */
};

/* The round of its worker, whose context is the reporter. */
int reporter_round(void *context);
