/* lookups.h: the runtimes and Namespaces that jobs are judged against, each read once. */
#pragma once
#include "cluster/cluster.h"
#include "live/kubectl.h"

/* It creates no claims and makes no dry runs. It lasts until the current run ends, and may be used
 * from other arenas. */
const struct cluster *live_cluster(const struct kubectl *kubectl);
