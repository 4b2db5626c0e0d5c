/* policies.h: the policies in force, those from files and the cluster's ClusterTrainingPolicies. A
 * change makes a new snapshot, and a request keeps the one that it began with. */
#pragma once
#include "policy/match.h"
#include "sys/reload.h"
#include "sys/shared.h"

enum policy_source { SOURCE_FILES, SOURCE_CLUSTER, POLICY_SOURCES };

struct policy_snapshot {
    struct shared shared;
    struct arena *arena;
    struct policy_batch *batches[POLICY_SOURCES];
    size_t counts[POLICY_SOURCES];
    const struct policy_set *set;
};

struct policies {
    struct latest snapshot; /* empty until every source has given its policies */
    struct latest batches[POLICY_SOURCES];
    pthread_mutex_t publishing;
    bool from_cluster;
    struct file_watch files;
    struct reloads reloads[POLICY_SOURCES];
};

/* Loads the files at `paths` (of char), or refuses. With `from_cluster` there is no snapshot before
 * policies_take_cluster. The current arena must outlive `policies`. Close them either way. */
bool policies_open(struct policies *policies, const struct list *paths, bool from_cluster,
                   struct faults *faults);
void policies_close(struct policies *policies);

/* Adds to a log line how many policies a source has, and a warning if the files given hold none. */
void policies_describe(struct policies *policies, enum policy_source source, json_t *line);

/* Loads the files again if they have changed, or if `forced`. For one thread; needs no arena. */
void policies_refresh(struct policies *policies, bool forced);

/* Adds to `policies` those in the text of one JSON array, which may be empty. */
void stored_policies_read(struct span documents, struct list *policies, struct faults *faults);

/* Replaces the cluster's with those in such a text; false if it cannot. Needs no arena. */
bool policies_take_cluster(struct policies *policies, struct span documents);
