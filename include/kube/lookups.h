/* lookups.h: what the core's lookups are in the API's terms. Private to the kube folder. */
#pragma once
#include "cluster/cluster.h"
#include "kube/call.h"

/* It has no deadline yet. */
struct kube_call call_for(const struct lookup *lookup);

/* Releases `reply`. The result has nothing that is not in the current arena. */
struct cluster_reply reply_for(const struct lookup *lookup, const struct kube_call *call,
                               struct kube_reply *reply);
