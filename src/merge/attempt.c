/* One pass of a role through the stages. */
#include "base/arena.h"
#include "json/tree.h"
#include "merge/stages.h"
#include "workload/template.h"

static void settle(struct ballot *ballot)
{
    const struct role_merge *role = ballot->role;
    if (!role->merge->plain) {
        if (ballot->container)
            screen_container(ballot);
        else
            screen_pod(ballot);
        if (role->job->kind->hooks.screen && !role->merge->verify)
            role->job->kind->hooks.screen(ballot);
    }
    decide(ballot);
    if (!role->merge->plain && !ballot->container)
        mark_read_only_claims(ballot);
    write_winners(ballot);
}

static void open_ballot(struct ballot *ballot)
{
    ballot_open(ballot);
    displace_managers_defaults(ballot);
}

static void settle_containers(const struct table *ballots)
{
    list_each (struct ballot, ballot, &ballots->values) {
        collect_implied_offers(ballot);
        open_ballot(ballot);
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
    struct role_merge *state =
        arena_of(struct role_merge, merge, job, role, .template = { template, .source = &source },
                 .entries = merge->entries.by_role[role->position],
                 .stored_template = before ? before->template : NULL);
    const struct list stored = all_containers(state->stored_template);
    list_each (const json_t, container, &stored)
        if (tree_text(container, "name"))
            table_put(&state->stored_containers, tree_text(container, "name"), container);
    return state;
}

/* The Pod's ballot opens first, because its volumes and securityContext bear on the containers, and
 * settles last, because a default volume stays only if it ends up mounted. */
struct role_merge *attempt_role(struct merge *merge, const struct job *job, const struct role *role,
                                const json_t *yielded)
{
    struct role_merge *state = role_merge_new(merge, job, role);
    state->yielded = yielded;
    collect_offers(state);
    share_claims(state->pod);
    open_ballot(state->pod);
    settle_containers(&state->containers);
    settle_containers(&state->init_containers);
    settle(state->pod);
    json_t *template = with_containers(state->pod->result, "containers", state->containers.values);
    state->result = with_containers(template, "initContainers", init_containers_in_order(state));
    return state;
}
