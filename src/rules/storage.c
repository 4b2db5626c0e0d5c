/* The claims that a job makes, and the rules that cap their size. */
#include "policy/documents.h"
#include "rules/rule.h"
#include "json/tree.h"

static int64_t replicas_targeted(const struct job *job, const struct claim_template *template)
{
    int64_t count = 0;
    list_each (const struct role, role, &job->roles) {
        int64_t replicas =
            targets_include(&template->targets, role->name) ? role->jobs * role->most_indexes : 0;
        count = replicas > INT64_MAX - count ? INT64_MAX : count + replicas;
    }
    return count;
}

/* A template of scope Pod is met as the ephemeral volumes that it has added. */
void claims_visit(const struct judgement *judgement, void (*visit)(const struct claim *, void *),
                  void *context)
{
    const struct job *job = judgement->job;
    list_each (const struct claim_template, template, judgement->claim_templates) {
        int64_t count = template->scope == SCOPE_REPLICA ? replicas_targeted(job, template) : 1;
        if (template->scope != SCOPE_POD)
            visit(&(struct claim){ NULL, "volumeClaimTemplates", template->name, template->document,
                                   count },
                  context);
    }
    array_each (template, job->jobset_claims)
        visit(&(struct claim){ NULL, "volumeClaimPolicies", tree_text(template, "metadata", "name"),
                               template, 1 },
              context);
    list_each (const struct role, role, &job->roles) {
        array_each (volume, tree_get(role->template, "spec", "volumes")) {
            json_t *template = tree_get(volume, "ephemeral", "volumeClaimTemplate");
            if (template)
                visit(&(struct claim){ role, "volumes", tree_text(volume, "name"), template,
                                       role->most_pods },
                      context);
        }
    }
}

static struct quantity size_of(const struct claim *claim)
{
    return amount_of(tree_get(claim->value, "spec", "resources", "requests", "storage"));
}

static void judge_size(const struct judgement *judgement, const struct claim *claim)
{
    struct quantity limit = amount_of(judgement->setting);
    if (quantity_compare(size_of(claim), limit) > 0)
        violation_of_limit(
            judgement, claim->role,
            text_format("%s: each claim asks for", item_field(claim->list, claim->name)),
            size_of(claim), "", limit);
}

const struct rule max_claim_size = { .name = "maxClaimSize", .claim = judge_size };

static void add_size(const struct claim *claim, void *context)
{
    struct quantity *total = context;
    *total = quantity_add(*total, quantity_times(size_of(claim), claim->count));
}

static void judge_total(const struct judgement *judgement)
{
    struct quantity total = { 0 };
    claims_visit(judgement, add_size, &total);
    struct quantity limit = amount_of(judgement->setting);
    if (quantity_compare(total, limit) > 0)
        violation_of_limit(judgement, NULL, "storage: the job's claims ask for", total, " in all",
                           limit);
}

const struct rule max_total_storage = { .name = "maxTotalStorage", .job = judge_total };
