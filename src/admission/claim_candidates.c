#include "admission/entries.h"
#include "base/arena.h"
#include "base/tree.h"
#include "claims/volumes.h"
#include "policy/fields.h"
#include "policy/native.h"

struct contest {
    struct claim_candidate winner, rival;
};

static bool equal_precedence(const struct policy *a, const struct policy *b)
{
    return a && b &&
           source_compare(source_new(LEVEL_DEFAULT, a), source_new(LEVEL_DEFAULT, b)) == 0;
}

/* Candidates arrive in rising precedence. */
static void enter(struct table *contests, struct claim_candidate candidate)
{
    struct contest *contest = table_get(contests, candidate.template->name);
    if (!contest || !equal_precedence(contest->winner.policy, candidate.policy)) {
        contest = arena_make(struct contest);
        contest->winner = candidate;
        table_put(contests, candidate.template->name, contest);
    } else if (!claim_templates_equal(contest->winner.template, candidate.template)) {
        contest->rival = candidate;
    }
}

static void refuse_tie(const struct contest *contest, struct faults *faults)
{
    refuse(faults, "volumeClaimTemplates[%s]: %s sets %s, but %s sets %s with equal precedence",
           contest->winner.template->name, contest->winner.policy->title,
           tree_show(contest->winner.template->document), contest->rival.policy->title,
           tree_show(contest->rival.template->document))
        ->policy = contest->winner.policy->title;
}

static void check_name(const struct claim_template *template, const struct role *role,
                       json_t *volume, const char *source, struct faults *faults)
{
    if (template && targets_include(&template->targets, role->name) &&
        !is_volume_of(template, volume))
        refuse(faults,
               "%s: volumes[%s]: %s has a volume of that name, so %s cannot add one; rename either",
               role->name, template->name, source, template->label);
}

/* An override may replace a volume, but a template that did so would be a surprise. */
static void check_names_in_role(const struct job *job, const struct role *role,
                                const struct table *own, const struct list *overrides,
                                struct faults *faults)
{
    array_each (volume, tree_get(role->template, "spec", "volumes"))
        check_name(table_get(own, tree_text(volume, "name")), role, volume,
                   job->runtime ? "the runtime" : "the job's template", faults);
    list_each (const struct override, override, overrides) {
        if (!targets_include(&override->targets, role->name))
            continue;
        list_each (const struct setting, setting, &override->settings)
            if (field_id(setting->field) == FIELD_VOLUMES)
                check_name(table_get(own, setting->id), role, setting->value, override->label,
                           faults);
    }
}

static void check_names(const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->job;
    struct table own = { 0 };
    list_each (const struct claim_template, template, &composition->inputs.claim_templates)
        table_put(&own, template->name, template);
    if (own.values.count == 0)
        return;
    struct list overrides = job->runtime ? native_overrides(job->object) : (struct list){ 0 };
    list_add_all(&overrides, &composition->inputs.overrides);
    list_each (const struct role, role, &job->roles)
        check_names_in_role(job, role, &own, &overrides, faults);
}

struct list claim_candidates(const struct composition *composition, struct faults *faults)
{
    struct table contests = { 0 };
    list_each (const struct policy, policy, &composition->policies)
        list_each (const struct claim_template, template, &policy->claim_templates)
            enter(&contests, (struct claim_candidate){ template, policy });
    list_each (const struct claim_template, template, &composition->inputs.claim_templates)
        enter(&contests, (struct claim_candidate){ template, NULL });
    if (contests.values.count > MAX_CLAIM_TEMPLATES) {
        refuse(faults, "the job and its policies have %zu claim templates; the limit is %d",
               contests.values.count, MAX_CLAIM_TEMPLATES);
        return (struct list){ 0 };
    }
    check_names(composition, faults);

    struct list candidates = { 0 };
    list_each (const struct contest, contest, &contests.values) {
        if (contest->rival.template)
            refuse_tie(contest, faults);
        list_add(&candidates, &contest->winner);
    }
    return candidates;
}
