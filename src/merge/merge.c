#include "merge/merge.h"

#include "base/arena.h"
#include "json/tree.h"
#include "merge/stages.h"
#include "workload/template.h"

static void settle(struct ballot *ballot)
{
    const struct role_merge *role = ballot->role;
    if (role->checked) {
        if (ballot->container)
            screen_container(ballot);
        else
            screen_pod(ballot);
        if (role->job->kind->hooks.screen && !role->merge->verify)
            role->job->kind->hooks.screen(ballot);
    }
    decide(ballot);
    write_winners(ballot);
}

static void settle_containers(const struct table *ballots)
{
    list_each (struct ballot, ballot, &ballots->values) {
        collect_implied_offers(ballot);
        ballot_open(ballot);
        settle(ballot);
    }
}

static json_t *with_containers(json_t *template, const char *list, struct list ballots)
{
    json_t *containers = json_array();
    bool changed = false;
    list_each (const struct ballot, ballot, &ballots) {
        json_array_append(containers, ballot->result);
        changed |= ballot->added_by || ballot->result != ballot->original;
    }
    if (!changed)
        return template;
    json_t *draft = tree_draft(template);
    tree_put(draft, KEYS("spec", list), containers);
    return draft;
}

static struct role_merge *role_merge_new(struct merge *merge, const struct job *job,
                                         const struct role *role)
{
    static const struct source source = { .level = LEVEL_TEMPLATE };
    struct override *template = arena_make(struct override);
    template->label = job_template_title(job);
    const struct role *before = merge->stored ? job_role(merge->stored, role->name) : NULL;
    struct role_merge *state = arena_make(struct role_merge);
    *state = (struct role_merge){ merge,
                                  job,
                                  role,
                                  .template = { template, .source = &source },
                                  .entries = merge->entries.by_role[role->position],
                                  .stored_template = before ? before->template : NULL };
    const struct list stored = all_containers(state->stored_template);
    list_each (const json_t, container, &stored)
        if (tree_text(container, "name"))
            table_put(&state->stored_containers, tree_text(container, "name"), container);
    return state;
}

/* The Pod's ballot opens first, because its volumes and securityContext bear on the containers, and
 * settles last, because a default volume stays only if it ends up mounted. */
static json_t *merge_role(struct role_merge *role, json_t *found)
{
    collect_offers(role, found);
    ballot_open(role->pod);
    settle_containers(&role->containers);
    settle_containers(&role->init_containers);
    settle(role->pod);
    json_t *template = with_containers(role->pod->result, "containers", role->containers.values);
    return with_containers(template, "initContainers", init_containers_in_order(role));
}

/* A volume that sources disagree on is not written, but its mounts are not at fault. */
static void imply_disputed_volumes(struct job *merged, const struct ballot *pod)
{
    list_each (const struct slot, slot, &pod->slots[FIELD_VOLUMES].values)
        if (!slot->winner && !slot->present &&
            slot_strongest(slot, LEVEL_DEFAULT, LEVEL_ENFORCED, NULL))
            json_object_set(merged->implied_volumes, slot->setting->id, json_true());
}

void merge_job(struct merge *merge, const struct job *job)
{
    merge->merged = job_copy(job);
    merge->merged->implied_volumes = tree_draft(job->implied_volumes);
    merge->pod_values = job->runtime ? json_object() : NULL;
    merge->explanation = merge->explain ? json_array() : NULL;
    merge->disputed = merge->disputed ? merge->disputed : json_object();
    json_t *found = json_object();
    merge_spend(merge, merge->entries.steps);
    list_each (struct role, role, &merge->merged->roles) {
        struct role_merge *state = role_merge_new(merge, job, job->roles.items[role_index]);
        state->checked = true;
        role->template = merge_role(state, found);
        if (!merge_spend(merge, 0))
            return;
        imply_disputed_volumes(merge->merged, state->pod);
        if (merge->pod_values)
            json_object_set(merge->pod_values, role->name, job->kind->hooks.pod_values(state));
        if (merge->explanation)
            json_array_append(merge->explanation, explain_role(state));
    }
    check_targets(merge, job, found);
}

struct job *merge_plainly(const struct job *job, struct resolved entries)
{
    struct faults ignored = { 0 };
    struct merge merge = { .entries = entries, .faults = &ignored, .disputed = json_object() };
    struct job *merged = job_copy(job);
    list_each (struct role, role, &merged->roles)
        role->template =
            merge_role(role_merge_new(&merge, job, job->roles.items[role_index]), NULL);
    return merged;
}
