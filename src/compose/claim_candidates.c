#include "base/arena.h"
#include "claims/volumes.h"
#include "compose/entries.h"
#include "json/tree.h"
#include "policy/fields.h"

struct contest {
    struct claim_candidate winner, rival;
    struct list variants; /* of struct claim_candidate: the winner, as resolved for each role */
    bool refused;
};

static bool equal_precedence(const struct policy *a, const struct policy *b)
{
    return a && b &&
           source_compare(source_new(LEVEL_DEFAULT, a), source_new(LEVEL_DEFAULT, b)) == 0;
}

static bool is_among(const struct claim_template *template, const struct list *candidates)
{
    list_each (const struct claim_candidate, candidate, candidates)
        if (claim_templates_equal(candidate->template, template))
            return true;
    return false;
}

/* Candidates arrive in rising precedence. */
static void enter(struct table *contests, struct claim_candidate candidate)
{
    struct contest *contest = table_get(contests, candidate.template->name);
    if (!contest || (contest->winner.policy != candidate.policy &&
                     !equal_precedence(contest->winner.policy, candidate.policy))) {
        contest = arena_of(struct contest, .winner = candidate);
        table_put(contests, candidate.template->name, contest);
    }
    if (contest->winner.policy == candidate.policy)
        list_add(&contest->variants,
                 arena_of(struct claim_candidate, candidate.template, candidate.policy));
    else if (contest->variants.count <= MAX_CLAIM_TEMPLATES &&
             !is_among(candidate.template, &contest->variants))
        contest->rival = candidate;
}

/* Narrows two values down to the first member in which they differ, and returns its path. */
static const char *first_difference(json_t **a, json_t **b)
{
    json_t *keys = tree_draft(*a);
    json_object_update(keys, *b);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (json_is_object(*a) && json_is_object(*b) ? keys : NULL, key, value) {
        if (!tree_equal(tree_get(*a, key), tree_get(*b, key))) {
            *a = tree_get(*a, key);
            *b = tree_get(*b, key);
            return text_format(".%s%s", key, first_difference(a, b));
        }
    }
    return "";
}

static void refuse_tie(const struct contest *contest, struct faults *faults)
{
    json_t *one = contest->winner.template->document;
    json_t *other = contest->rival.template->document;
    const char *path = first_difference(&one, &other);
    const char *policy = contest->winner.policy->title;
    report(faults,
           FAULT("conflict",
                 .field = text_format("volumeClaimTemplates[%s]%s", contest->winner.template->name,
                                      path),
                 .source = policy, .policy = policy),
           "%s sets %s, but %s sets %s with equal precedence", policy, tree_show(one),
           contest->rival.policy->title, tree_show(other));
}

static void check_name(struct contest *contest, const struct role *role, json_t *volume,
                       const char *source, struct faults *faults)
{
    const struct claim_template *template = NULL;
    for (size_t i = 0; contest && !contest->winner.policy && i < contest->variants.count; i++) {
        const struct claim_candidate *variant = contest->variants.items[i];
        if (claim_reaches(variant->template, role))
            template = variant->template;
    }
    if (!template || is_volume_of(template, volume))
        return;
    contest->refused = true;
    report(faults,
           FAULT("nameTaken", .role = role->name,
                 .field = text_format("volumes[%s]", template->name), .source = source),
           "%s has a volume of that name, so %s cannot add one; rename either", source,
           template->label);
}

static void check_names_in_override(const struct job *job, const struct override *override,
                                    const struct table *contests, struct faults *faults)
{
    list_each (const struct setting, setting, &override->settings) {
        struct contest *contest =
            field_id(setting->field) == FIELD_VOLUMES ? table_get(contests, setting->id) : NULL;
        if (!contest)
            continue;
        list_each (const struct role, role, &job->roles)
            if (override_applies_to(override, role))
                check_name(contest, role, setting->value, override->label, faults);
    }
}

/* An override may replace a volume, but a template that did so would be a surprise. */
static void check_names(const struct composition *composition, const struct table *contests,
                        struct faults *faults)
{
    const struct job *job = composition->job;
    if (composition->inputs.claim_templates.count == 0)
        return;
    list_each (const struct role, role, &job->roles)
        array_each (volume, tree_get(role->template, "spec", "volumes"))
            check_name(table_get(contests, tree_text(volume, "name")), role, volume,
                       job_template_title(job), faults);
    struct list overrides = { 0 };
    if (job->kind->hooks.native_overrides)
        overrides = job->kind->hooks.native_overrides(job);
    list_add_all(&overrides, &composition->inputs.overrides);
    list_each (const struct override, override, &overrides)
        check_names_in_override(job, override, contests, faults);
}

struct list claim_candidates(const struct composition *composition, struct faults *faults)
{
    struct table contests = { 0 };
    list_each (const struct policy, policy, &composition->policies)
        list_each (const struct claim_template, template, &policy->claim_templates)
            enter(&contests, (struct claim_candidate){ template, policy });
    list_each (const struct claim_template, template, &composition->inputs.claim_templates)
        enter(&contests, (struct claim_candidate){ template, NULL });
    size_t count = 0;
    list_each (const struct contest, contest, &contests.values)
        count += contest->variants.count;
    if (count > MAX_CLAIM_TEMPLATES) {
        report(faults, FAULT("tooLarge", .value = json_integer((json_int_t)count)),
               "the job and its policies have %zu claim templates; the limit is %d", count,
               MAX_CLAIM_TEMPLATES);
        return (struct list){ 0 };
    }
    check_names(composition, &contests, faults);

    struct list candidates = { 0 };
    list_each (const struct contest, contest, &contests.values) {
        if (contest->rival.template)
            refuse_tie(contest, faults);
        if (!contest->refused)
            list_add_all(&candidates, &contest->variants);
    }
    return candidates;
}
