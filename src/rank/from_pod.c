#include "rank/rank.h"
#include "workload/names.h"
#include "workload/owners.h"
#include "workload/template.h"
#include "json/tree.h"

#include <string.h>

struct clues {
    const struct replica *replica;
    const json_t *pod, *env; /* the main container's */
};

static const struct rank unranked = { RANK_UNSET, RANK_UNSET, false };
static const struct rank unknown = { RANK_UNSET, RANK_UNSET, true };

static const char *variable(const struct clues *clues, const char *name)
{
    return tree_text(tree_find(clues->env, "name", name), "value");
}

static struct rank rank_only(int64_t rank)
{
    return rank >= 0 ? (struct rank){ rank, RANK_UNSET, true } : unknown;
}

static struct rank rank_of(int64_t rank, int64_t count)
{
    return rank >= 0 && rank < count ? (struct rank){ rank, count, false } : rank_only(rank);
}

static struct rank from_pytorch(const struct clues *clues)
{
    const char *job = tree_text(controller_of(clues->pod), "name");
    /* The controller sets these only beside a Master. Without one they are the author's. */
    const char *master = job ? text_format("%s-master-0", job) : NULL;
    bool has_master =
        text_equal(variable(clues, "PET_MASTER_ADDR"), master) ||
        (text_equal(variable(clues, "MASTER_ADDR"), master) && variable(clues, "PET_NODE_RANK"));
    int64_t rank =
        has_master ? text_to_count(variable(clues, "PET_NODE_RANK")) : clues->replica->index;
    const char *nodes = variable(clues, "PET_NNODES");
    const char *colon = nodes ? strchr(nodes, ':') : NULL;
    if (!colon)
        return rank_of(rank, text_to_count(nodes));
    int64_t most = text_to_count(colon + 1);
    if (rank >= 0 && text_to_count(text_copy(nodes, (size_t)(colon - nodes))) != most)
        return (struct rank){ rank, RANK_UNSET, false };
    /* Equal bounds need not be the number of Pods: they leave out a Master, and any spares. */
    return rank_only(rank);
}

static struct rank from_xgboost(const struct clues *clues)
{
    return rank_of(text_to_count(variable(clues, "RANK")),
                   text_to_count(variable(clues, "WORLD_SIZE")));
}

static struct rank from_jax(const struct clues *clues)
{
    return rank_of(clues->replica->index, text_to_count(variable(clues, "NUM_PROCESSES")));
}

static struct rank from_tensorflow(const struct clues *clues)
{
    const char *role = clues->replica->role;
    if (!text_among(role, KEYS("chief", "master", "worker")))
        return unranked;
    const char *text = variable(clues, "TF_CONFIG");
    if (!text)
        return clues->replica->index == 0 ? rank_of(0, 1) : unknown;
    const char *cause = NULL;
    const json_t *config = tree_parse((struct span){ text, strlen(text) }, &cause);
    /* With dynamic workers there is no "environment", and the cluster lists only this Pod. */
    const json_t *cluster = tree_get(config, "environment") ? tree_get(config, "cluster") : NULL;
    bool leads = !text_equal(role, "worker");
    if (!cluster)
        return leads ? rank_only(clues->replica->index) : unknown;
    int64_t leaders = (int64_t)(json_array_size(tree_get(cluster, "chief")) +
                                json_array_size(tree_get(cluster, "master")));
    int64_t workers = (int64_t)json_array_size(tree_get(cluster, "worker"));
    return clues->replica->index < 0
               ? unknown
               : rank_of((leads ? 0 : leaders) + clues->replica->index, leaders + workers);
}

static struct rank from_paddle(const struct clues *clues)
{
    if (!text_equal(clues->replica->role, "worker"))
        return unranked;
    /* Set only beside Masters, which PADDLE_NNODES counts too. */
    if (variable(clues, "PADDLE_TRAINER_NUM"))
        return rank_only(clues->replica->index);
    return rank_of(clues->replica->index, text_to_count(variable(clues, "PADDLE_NNODES")));
}

/* The label is the rank, and a launcher has it only when it is ranked. */
static struct rank from_mpi(const struct clues *clues)
{
    const char *index = tree_text(clues->pod, "metadata", "labels", LABEL_REPLICA_INDEX);
    return index ? rank_only(text_to_count(index)) : unranked;
}

/* Only the first Job of a replicated job starts at a known rank. */
static struct rank from_completion_index(const struct clues *clues)
{
    if (clues->replica->index < 0)
        return unranked;
    return clues->replica->job_index == 0 ? rank_only(clues->replica->index) : unknown;
}

static struct rank (*const readers[])(const struct clues *) = {
    [FRAMEWORK_NONE] = from_completion_index,
    [FRAMEWORK_PYTORCH] = from_pytorch,
    [FRAMEWORK_XGBOOST] = from_xgboost,
    [FRAMEWORK_TENSORFLOW] = from_tensorflow,
    [FRAMEWORK_JAX] = from_jax,
    [FRAMEWORK_PADDLE] = from_paddle,
    [FRAMEWORK_MPI] = from_mpi,
    [FRAMEWORK_TRAINER] = NULL,
};

struct rank rank_from_pod(const struct kind *kind, const struct replica *replica, const json_t *pod)
{
    const struct clues clues = { replica, pod, tree_get(main_container(kind, pod), "env") };
    return readers[kind->framework] ? readers[kind->framework](&clues) : unknown;
}
