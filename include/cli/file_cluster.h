/* file_cluster.h: a stand-in for the API server that holds objects read from files. */
#pragma once
#include "base/faults.h"
#include "cluster/cluster.h"

/* Zeroed, it is empty. */
struct file_cluster {
    json_t *objects; /* by plural and namespace, then by name */
    /* What was asked for and not given, with how to give it. The caller may clear it. */
    struct faults notes;
};

/* Whether this is a runtime or a Namespace: something that a job is judged against. */
bool is_cluster_input(const json_t *object);

/* Stores an object, in `namespace` if it needs one and has none. False if it has no name, or that
 * of a different object. */
bool file_cluster_add(struct file_cluster *files, json_t *object, const char *namespace);

/* It creates no claims. A Namespace that was not given exists, with only its name as a label. */
struct cluster file_cluster_interface(struct file_cluster *files);
