#include "merge/merge.h"

#include "base/arena.h"
#include "json/tree.h"
#include "merge/stages.h"

/* A volume that sources disagree on is not written, but its mounts are not at fault. */
static void imply_disputed_volumes(struct job *merged, const struct ballot *pod)
{
    list_each (const struct slot, slot, &pod->slots[FIELD_VOLUMES].values)
        if (!slot->winner && !slot->present &&
            slot_strongest(slot, LEVEL_DEFAULT, LEVEL_ENFORCED, NULL))
            json_object_set(merged->implied_volumes, slot->setting->id, json_true());
}

/* A Master and its Workers often differ only in number. A fault names its role, so is found anew.
 */
static bool would_come_to_the_same(const struct role_merge *last, const struct role *role)
{
    const struct job *job = last->job;
    const struct list *entries = &last->merge->entries.by_role[role->position];
    if (job_defers_values(job) || job->kind->hooks.screen || !faults_none(&last->faults) ||
        entries->count != last->entries.count)
        return false;
    list_each (const struct entry, entry, entries)
        if (entry != last->entries.items[entry_index])
            return false;
    return roles_are_alike(job, last->role, role, last->result);
}

static struct role_merge *merge_role(struct merge *merge, const struct job *job,
                                     const struct role *role)
{
    const struct role_merge *last =
        merge->shares_ballots && role->position > 0 ? merge->roles.items[role->position - 1] : NULL;
    if (last && would_come_to_the_same(last, role)) {
        struct role_merge *same = memcpy(arena_make(struct role_merge), last, sizeof *last);
        same->role = role;
        /* The patch grows by as much, and a limit must not depend on what could be shared. */
        merge_spend(merge, last->steps);
        return same;
    }
    size_t before = merge->steps;
    struct role_merge *state = merge_without_clashes(merge, job, role);
    state->steps = merge->steps - before;
    return state;
}

void merge_job(struct merge *merge, const struct job *job)
{
    merge->merged = job_copy(job);
    merge->merged->implied_volumes = tree_draft(job->implied_volumes);
    merge->pod_values = job_defers_values(job) ? json_object() : NULL;
    merge->explanation = merge->explain ? json_array() : NULL;
    merge->disputed = merge->disputed ? merge->disputed : json_object();
    merge->found = json_object();
    merge_spend(merge, merge->entries.steps);
    list_each (struct role, role, &merge->merged->roles) {
        struct role_merge *state = merge_role(merge, job, job->roles.items[role_index]);
        role->template = state->result;
        list_add(&merge->roles, state);
        faults_add_new(merge->faults, &state->faults, merge->faults);
        json_object_update(merge->disputed, state->disputed);
        if (!merge_spend(merge, 0))
            return;
        imply_disputed_volumes(merge->merged, state->pod);
        if (merge->pod_values)
            tree_put(merge->pod_values, KEYS(role->name), deferred_values(state));
        if (merge->explanation)
            json_array_append(merge->explanation, explain_role(state));
    }
    check_targets(merge, job);
}

struct job *merge_plainly(const struct job *job, struct lineup entries)
{
    struct faults ignored = { 0 };
    struct merge merge = {
        .entries = entries, .faults = &ignored, .plain = true, .found = json_object()
    };
    struct job *merged = job_copy(job);
    list_each (struct role, role, &merged->roles)
        role->template = attempt_role(&merge, job, job->roles.items[role_index], NULL)->result;
    return merged;
}
