#include "rank/rank.h"
#include "json/tree.h"

/* The roles of the one ranked group, in order. Any other replicated job is a group by itself. */
static const char *const *const groups[] = {
    [FRAMEWORK_PYTORCH] = KEYS("master", "worker"),
    [FRAMEWORK_XGBOOST] = KEYS("master", "worker"),
    [FRAMEWORK_TENSORFLOW] = KEYS("chief", "master", "worker"),
    [FRAMEWORK_JAX] = KEYS("worker"),
    [FRAMEWORK_PADDLE] = KEYS("worker"),
    [FRAMEWORK_MPI] = KEYS("launcher", "worker"),
    [FRAMEWORK_TRAINER] = KEYS("launcher", "node"),
};

bool job_is_elastic(const struct job *job)
{
    const json_t *policy = tree_get(job->object, "spec", "elasticPolicy");
    int64_t least = tree_count(tree_get(policy, "minReplicas"), -1);
    int64_t most = tree_count(tree_get(policy, "maxReplicas"), -1);
    return job->kind->framework == FRAMEWORK_PYTORCH && least >= 0 && most >= 0 && least != most;
}

static struct rank rank_in_group(const struct job *job, const struct replica *replica,
                                 const char *const *group)
{
    struct rank place = { RANK_UNSET, 0, false };
    for (; *group; group++) {
        const struct role *role = job_role(job, *group);
        if (!role || !role->indexed)
            continue;
        if (text_equal(*group, replica->role))
            place.rank = place.count + replica->job_index * role->indexes + replica->index;
        place.count += role->jobs * role->indexes;
    }
    if (place.rank == RANK_UNSET || job_is_elastic(job))
        place.count = RANK_UNSET;
    return place;
}

struct rank rank_from_job(const struct job *job, const struct replica *replica, bool mpi)
{
    const char *const *group = groups[job->kind->framework];
    if (!group ||
        (job->kind->framework == FRAMEWORK_TRAINER && !(mpi && text_among(replica->role, group))))
        return rank_in_group(job, replica, KEYS(replica->role));
    bool idle_launcher = text_equal(group[0], "launcher") && !job->launcher_is_ranked;
    return rank_in_group(job, replica, group + idle_launcher);
}
