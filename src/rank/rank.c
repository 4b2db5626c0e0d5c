#include "rank/rank.h"

#include "json/tree.h"
#include "workload/main_container.h"

struct rank rank_from_job(const struct job *job, const struct replica *replica)
{
    const struct kind *kind = job->kind;
    const char *const *alone = KEYS(replica->role);
    const char *const *group =
        kind->hooks.ranked ? kind->hooks.ranked(job, replica->role) : kind->ranked;
    struct rank place = { RANK_UNSET, 0, false };
    bool elastic = false;
    for (const char *const *name = group ? group : alone; *name; name++) {
        const struct role *role = job_role(job, *name);
        if (!role || !role->indexed)
            continue;
        if (text_equal(*name, replica->role) && replica->index >= 0)
            place.rank = place.count + replica->group * role->indexes + replica->index;
        place.count += role->groups * role->indexes;
        elastic |= role->elastic != NULL;
    }
    if (place.rank == RANK_UNSET || elastic)
        place.count = RANK_UNSET;
    return place;
}

struct rank rank_of(int64_t rank, int64_t count)
{
    if (rank >= 0 && rank < count)
        return (struct rank){ rank, count, false };
    return (struct rank){ rank >= 0 ? rank : RANK_UNSET, RANK_UNSET, true };
}

const char *clue_text(const struct rank_clues *clues, const char *name)
{
    return tree_text(tree_find(clues->env, "name", name), "value");
}

int64_t clue_number(const struct rank_clues *clues, const char *name)
{
    return text_to_count(clue_text(clues, name));
}

struct rank rank_from_pod(const struct kind *kind, const struct replica *replica, const json_t *pod)
{
    const struct rank_clues clues = { replica, pod,
                                      tree_get(controllers_container(kind, pod), "env") };
    return kind->hooks.rank_from_pod ? kind->hooks.rank_from_pod(&clues)
                                     : rank_of(RANK_UNSET, RANK_UNSET);
}
