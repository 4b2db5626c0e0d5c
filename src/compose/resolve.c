#include "compose/resolve.h"

#include "base/arena.h"

struct resolved resolve(const struct list *entries, const struct job *job)
{
    struct resolved resolved = { *entries,
                                 .by_role = arena_array(job->roles.count, sizeof(struct list)) };
    list_each (const struct entry, entry, entries)
        resolved.steps += job->roles.count * (1 + entry->override->containers.count);
    if (resolved.steps > MERGE_MAX_STEPS)
        return resolved;
    list_each (const struct role, role, &job->roles)
        list_each (const struct entry, entry, entries)
            if (targets_include(&entry->override->targets, role->name) &&
                !(entry->override->only_where_it_trains && role->prepares))
                list_add(&resolved.by_role[role_index], entry);
    return resolved;
}
