/* preflight.h: asking the API server, at submit, whether a merged job would get its Pods. Each
 * check returns false if it could not be made, which is no fault of the job's. */
#pragma once
#include "cluster/cluster.h"
#include "compose/compose.h"

struct preflight {
    const struct cluster *cluster;
    const struct composition *composition; /* of a job that nothing has refused */
    bool warn_only;
    struct faults *faults;
};

/* Sends each distinct template in a dry run. Refuses what the server calls invalid, with whoever
 * set it, and passes its warnings on. */
bool check_pods(const struct preflight *preflight);

/* NULL if the job has nothing that its CRD could drop. */
struct question *ask_for_crd(const struct preflight *preflight);

/* Refuses a value that the job's CRD would drop when it is stored. No webhook sees that happen. */
bool check_pruning(const struct preflight *preflight, struct question *crd);
