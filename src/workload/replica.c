#include "workload/replica.h"

#include "json/tree.h"

#include <inttypes.h>
#include <string.h>

static int64_t index_of(const struct pod_identity *pods, const char *role, const json_t *metadata)
{
    if (text_equal(role, pods->unnumbered_role))
        return 0;
    if (pods->index_in_name) {
        const char *name = tree_text(metadata, "name");
        const char *dash = name ? strrchr(name, '-') : NULL;
        return text_to_count(dash ? dash + 1 : NULL);
    }
    return text_to_count(pods->index_label
                             ? tree_text(metadata, "labels", pods->index_label)
                             : tree_text(metadata, "annotations", pods->index_annotation));
}

struct replica replica_of(const struct kind *kind, const json_t *pod)
{
    if (kind->hooks.replica_of)
        return kind->hooks.replica_of(pod);
    const struct pod_identity *pods = &kind->pods;
    const json_t *labels = tree_get(pod, "metadata", "labels");
    const char *role = pods->role_label ? tree_text(labels, pods->role_label) : kind->roles->name;
    role = role ? text_lower(role) : NULL;
    return (struct replica){
        role, pods->group_label ? text_to_count(tree_text(labels, pods->group_label)) : 0,
        index_of(pods, role, tree_get(pod, "metadata")), pods->group_label != NULL
    };
}

const struct role *replica_role(const struct job *job, const struct replica *replica)
{
    const struct role *role = job_role(job, replica->role);
    if (role && replica->index < 0 && job->kind->pods.index_needs)
        return role;
    if (!role || replica->grouped != role->grouped || replica->group < 0 ||
        replica->group >= role->groups)
        return NULL;
    return !role->indexed || (replica->index >= 0 && replica->index < role->indexes) ? role : NULL;
}

const char *replica_index_text(const struct replica *replica)
{
    return replica->grouped ? text_format("%" PRId64 "-%" PRId64, replica->group, replica->index)
                            : text_format("%" PRId64, replica->index);
}

bool is_cleanup(const struct kind *kind, const json_t *object)
{
    return kind->pods.cleanup_role &&
           text_equal(replica_of(kind, object).role, kind->pods.cleanup_role);
}
