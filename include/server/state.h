/* state.h: the parts of a running server, as its routes share them.
 * Private to the server. */
#pragma once
#include "issuer/issuer.h"
#include "kube/cache.h"
#include "metrics/metrics.h"
#include "server/gate.h"
#include "server/listener.h"
#include "server/server.h"
#include "watch/policies.h"
#include "watch/watch.h"

struct server {
    const struct server_options *options;
    struct memory memory;
    struct gate gate;
    struct metrics metrics;
    struct policies policies;
    struct tls tls;
    struct listener https, plain;
    atomic_bool stopping;
    /* Each is NULL when not in use. */
    struct kube_client *client;
    struct kube_cache *cache;
    struct policy_watch *watch;
    struct issuer *issuer;
};
