#include "compose/compose.h"

#include "base/arena.h"
#include "claims/volumes.h"
#include "compose/entries.h"
#include "compose/forwarding.h"
#include "compose/resolve.h"
#include "json/tree.h"
#include "merge/job_ballot.h"
#include "rank/rank_env.h"
#include "rules/rules.h"
#include "workload/main_container.h"
#include "workload/names.h"

#include <string.h>

static json_t *annotations_of(const json_t *template)
{
    return tree_get(template, "metadata", "annotations");
}

static void check_misplaced_inputs(const struct job *job, struct faults *faults)
{
    list_each (const struct role, role, &job->roles) {
        inputs_check_template(annotations_of(role->template), true, role->name, NULL, faults);
        inputs_check_template(annotations_of(role->child_template), false, role->name, NULL,
                              faults);
    }
}

static struct list claims_in_use(const struct list *candidates, const struct table *unused)
{
    struct list claims = { 0 };
    list_each (const struct claim_candidate, claim, candidates)
        if (!table_get(unused, claim->template->name))
            list_add(&claims, claim);
    return claims;
}

static int strongest_first(const void *a, const void *b)
{
    const struct claim_candidate *first = *(void *const *)a;
    const struct claim_candidate *second = *(void *const *)b;
    int order = source_compare(&(struct source){ LEVEL_DEFAULT, second->policy },
                               &(struct source){ LEVEL_DEFAULT, first->policy });
    return order ? order : strcmp(second->template->name, first->template->name);
}

/* The strongest is the likeliest to be in another's way. The order of a list must not decide. */
static const struct claim_candidate *strongest_policy_misfit(const struct list *claims,
                                                             const struct job *merged)
{
    struct list policies = { 0 };
    list_each (const struct claim_candidate, claim, claims)
        if (claim->policy)
            list_add(&policies, claim);
    list_sort(&policies, strongest_first);
    list_each (const struct claim_candidate, claim, &policies)
        if (claim_misfit(claim->template, merged, true))
            return claim;
    return NULL;
}

/* Whether a policy's claim template fits shows only in the merged job. One that does not is left
 * out and the merge repeated, one at a time, since it may have been in another's way. */
static struct list merge_with_claims(struct composition *composition, struct faults *faults)
{
    struct list candidates = claim_candidates(composition, faults);
    struct table unused = { 0 };
    list_each (const struct claim_candidate, claim, &candidates)
        if (composition->pinned &&
            !claim_templates_include(&composition->pinned->claim_templates, claim->template->name))
            table_put(&unused, claim->template->name, claim->template);
    for (;;) {
        struct list claims = claims_in_use(&candidates, &unused);
        struct faults attempt = { 0 };
        struct merge *merge = &composition->merge;
        const struct list entries = all_entries(composition, &claims);
        *merge =
            (struct merge){ line_up(&entries, composition->job),
                            &attempt,
                            composition->version,
                            &unused,
                            .verify = composition->final && !job_defers_values(composition->job),
                            .explain = composition->explain,
                            .shares_ballots = !composition->pinned,
                            .stored = composition->stored,
                            .steps = merge->steps };
        merge_job(merge, composition->job);
        if (composition->job->kind->hooks.complete_merge)
            composition->job->kind->hooks.complete_merge(merge->merged);
        const struct claim_candidate *misfit =
            composition->pinned ? NULL : strongest_policy_misfit(&claims, merge->merged);
        merge->faults = NULL;
        merge->unused_claims = NULL;
        if (!misfit) {
            faults_add_all(faults, &attempt);
            return claims;
        }
        table_put(&unused, misfit->template->name, misfit->template);
        if (composition->explain)
            json_array_append_new(composition->claims_left_out,
                                  json_pack("{s:s, s:s, s:s}", "template", misfit->template->name,
                                            "source", misfit->policy->title, "reason",
                                            claim_misfit(misfit->template, merge->merged, true)));
    }
}

/* The job as its Pods will be. */
static const struct job *job_to_judge(struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->job;
    if (job->runtime && composition->pinned)
        return job_as_planned(job, composition->pinned);
    if (!composition->final)
        return composition->merge.merged;
    if (!job_defers_values(job))
        return job;
    const struct plan *plan = composition->pinned ? composition->pinned : composition->carried;
    const struct job *planned = job_as_planned(job, plan);
    const struct list enforced = enforced_entries(&composition->policies);
    struct merge verify = { line_up(&enforced, job), faults, composition->version, .verify = true,
                            .disputed = composition->merge.disputed };
    merge_job(&verify, planned);
    return planned;
}

static struct faults conflicts_with(const struct list *enforced, const struct job *job,
                                    int64_t version)
{
    struct faults all = { 0 };
    struct faults conflicts = { 0 };
    merge_job(&(struct merge){ line_up(enforced, job), &all, .version = version }, job);
    list_add_all(&all.refusals, &all.warnings);
    list_each (const struct fault, fault, &all.refusals)
        if (text_equal(fault->code, "enforced"))
            faults_add_one(&conflicts, fault);
    return conflicts;
}

/* trainhook cannot write to what a variant has beyond the judged job, so that may lack an enforced
 * value. But it may not have another. */
static void check_enforced_in(const struct job *variant, const struct composition *composition,
                              struct faults *faults)
{
    if (variant == composition->judged)
        return;
    const struct list enforced = enforced_entries(&composition->policies);
    const struct faults with = conflicts_with(&enforced, variant, composition->version);
    const struct faults without =
        conflicts_with(&enforced, composition->judged, composition->version);
    faults_add_new(faults, &with, &without);
}

void judge_also(const struct composition *composition, const struct job *variant,
                struct faults *faults)
{
    check_enforced_in(variant, composition, faults);
    /* What it shares with the judged job is one fault, by its identity. */
    rules_judge(variant, &composition->policies, &composition->claim_templates, faults);
}

json_t *template_to_write(const struct composition *composition, const struct role *merged)
{
    if (!composition->job->mirror)
        return merged->template;
    /* MultiKueue evicts a copy whose containers differ from those that it counted. */
    const struct role *sent = composition->job->roles.items[merged->position];
    json_t *draft = tree_draft(merged->template);
    for (const char *const *list = KEYS("initContainers", "containers"); *list; list++)
        tree_put(draft, KEYS("spec", *list), tree_get(sent->template, "spec", *list));
    if (tree_get(composition->pinned ? composition->pinned->pods : composition->merge.pod_values,
                 merged->name))
        tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_VALUES),
                 json_string(VALUES_PENDING));
    return draft;
}

static const struct job *with_injected_volumes(const struct composition *composition)
{
    json_t *volumes = json_object();
    list_each (const char, name, &composition->inputs.injected_volumes)
        json_object_set(volumes, name, json_false());
    list_each (const struct policy, policy, &composition->policies)
        array_each (name, policy->injected_volumes)
            json_object_set(volumes, json_string_value(name), json_false());
    if (json_object_size(volumes) == 0)
        return composition->job;
    struct job *job = job_copy(composition->job);
    json_object_update(volumes, job->implied_volumes);
    job->implied_volumes = volumes;
    return job;
}

/* Where a manager's policies come to the same as this cluster's, they would only double the plan.
 */
static void drop_managers_twins(struct list *policies)
{
    struct list own = { 0 };
    struct list managers = { 0 };
    list_each (const struct policy, policy, policies)
        list_add(policy->from_manager ? &managers : &own, policy);
    if (own.count != managers.count)
        return;
    list_each (const struct policy, policy, &managers)
        if (!text_equal(policy->pinned, policy_from_manager(own.items[policy_index])->pinned))
            return;
    *policies = own;
}

/* First, since the rest reads the job's labels. */
static void merge_into_the_job(struct composition *composition, struct faults *faults)
{
    bool any = false;
    list_each (const struct policy, policy, &composition->policies)
        any |= policy->sets_job_values;
    if (!any)
        return;
    const struct list entries = policy_entries(&composition->policies);
    struct merge *merge = arena_of(struct merge, .faults = faults, .version = composition->version,
                                   .verify = composition->final);
    composition->job_values =
        merge_job_values(merge, composition->job, &entries, !composition->pinned);
    if (!composition->job_values || composition->final)
        return;
    struct job *job = job_copy(composition->job);
    job->object = tree_draft(job->object);
    put_job_values(job->object, composition->job_values, NULL);
    composition->job = job;
}

void compose(struct composition *composition, struct faults *faults)
{
    const struct plan *pinned = composition->pinned;
    bool readable = inputs_read(annotations_of(composition->job->object), composition->version,
                                pinned ? pinned->inputs : NULL, &composition->inputs, faults);
    composition->job = with_injected_volumes(composition);
    if (!pinned)
        composition->resolution = resolve(composition, faults);
    if (!pinned && composition->job->mirror)
        drop_managers_twins(&composition->policies);
    merge_into_the_job(composition, faults);
    const struct job *job = composition->job;

    composition->claims_left_out = composition->explain ? json_array() : NULL;
    struct list claims = merge_with_claims(composition, faults);
    const struct job *merged = composition->merge.merged;
    if (composition->merge.steps > MERGE_MAX_STEPS)
        return;
    if (composition->resolution && !faults_refuse(faults))
        check_resolution(composition->resolution, merged, faults);
    /* Only the merged templates have what native entries put there. */
    check_misplaced_inputs(merged, faults);
    check_main_container(job, faults);
    list_each (const struct claim_candidate, claim, &claims) {
        list_add(&composition->claim_templates, claim->template);
        check_claim(claim, merged, faults);
    }
    if (composition->carried)
        composition->claim_templates = composition->carried->claim_templates;
    /* With an annotation unread, its volumes and containers would be missed for no reason. */
    if (readable)
        check_placeholders(composition, faults);
    check_rank_env(merged, readable ? composition->inputs.rank_env : NULL, faults);
    check_forwarding(&composition->merge, faults);
    const struct job *judged = composition->judged = job_to_judge(composition, faults);
    check_enforced_in(job_as_run(judged), composition, faults);
    if (job->kind->hooks.check)
        job->kind->hooks.check(composition, faults);
    rules_judge(judged, &composition->policies, &composition->claim_templates, faults);
}
