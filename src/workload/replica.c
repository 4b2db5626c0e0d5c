#include "workload/replica.h"

#include "workload/names.h"
#include "json/tree.h"

#include <inttypes.h>
#include <string.h>

bool has_replicated_jobs(const struct kind *kind)
{
    return kind->layout == LAYOUT_REPLICATED_JOBS || kind->layout == LAYOUT_RUNTIME;
}

/* The index label of an MPI worker counts the launcher too when that works; its name does not. */
static int64_t mpi_index(const char *role, const json_t *pod)
{
    const char *name = tree_text(pod, "metadata", "name");
    const char *dash = name ? strrchr(name, '-') : NULL;
    if (text_equal_ignoring_case(role, "launcher"))
        return 0;
    return dash ? text_to_count(dash + 1) : -1;
}

struct replica replica_of(const struct kind *kind, const json_t *pod)
{
    const json_t *labels = tree_get(pod, "metadata", "labels");
    struct replica replica = {
        .role = "job",
        .index =
            text_to_count(tree_text(pod, "metadata", "annotations", ANNOTATION_COMPLETION_INDEX)),
    };
    if (has_replicated_jobs(kind)) {
        replica.role = tree_text(labels, LABEL_REPLICATED_JOB);
        replica.job_index = text_to_count(tree_text(labels, LABEL_JOB_INDEX));
    } else if (kind->layout == LAYOUT_REPLICA_SPECS) {
        replica.role = tree_text(labels, kind->role_label ? kind->role_label : LABEL_REPLICA_TYPE);
        replica.index = kind->framework == FRAMEWORK_MPI
                            ? mpi_index(replica.role, pod)
                            : text_to_count(tree_text(labels, LABEL_REPLICA_INDEX));
    }
    replica.role = replica.role ? text_lower(replica.role) : NULL;
    return replica;
}

const struct role *replica_role(const struct job *job, const struct replica *replica)
{
    const struct role *role = job_role(job, replica->role);
    if (!role || replica->job_index < 0 || replica->job_index >= role->jobs)
        return NULL;
    return !role->indexed || (replica->index >= 0 && replica->index < role->indexes) ? role : NULL;
}

const char *replica_index_text(const struct kind *kind, const struct replica *replica)
{
    return has_replicated_jobs(kind)
               ? text_format("%" PRId64 "-%" PRId64, replica->job_index, replica->index)
               : text_format("%" PRId64, replica->index);
}
