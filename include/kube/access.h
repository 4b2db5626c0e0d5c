/* access.h: the API server as one admission request sees it. */
#pragma once
#include "cluster/cluster.h"
#include "kube/cache.h"
#include "kube/client.h"
#include "kube/waiting.h"

/* What one request's optional calls may take together, in milliseconds. */
enum { OPTIONAL_CALLS_TIME = 3000 };

struct kube_access {
    struct kube_client *client;
    struct kube_cache *cache;
    int64_t deadline; /* by clock_now(); every call ends by then */
    struct kube_waiting waiting;
    /* Start these zeroed. */
    int64_t optional_deadline;
    struct list unsent;
};

/* Needs no arena and nothing released. `access` must outlive the result. */
struct cluster kube_cluster(struct kube_access *access);
