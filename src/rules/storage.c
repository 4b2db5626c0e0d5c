/* The rules that cap the size of a job's claims. */
#include "json/tree.h"
#include "rules/rule.h"

static struct quantity size_of(const struct claim *claim)
{
    return amount_of(tree_get(claim->value, "spec", "resources", "requests", "storage"));
}

static void judge_size(const struct rule_context *context, const struct claim *claim)
{
    struct quantity limit = amount_of(context->setting);
    if (quantity_compare(size_of(claim), limit) > 0)
        violation_of_limit(
            context, rule_fault(context, claim->role, item_field(claim->list, claim->name), NULL),
            "each claim asks for", size_of(claim), "", limit);
}

const struct rule max_claim_size = { .name = "maxClaimSize", .claim = judge_size };

static void add_size(const struct claim *claim, void *data)
{
    struct quantity *total = data;
    *total = quantity_add(*total, quantity_times(size_of(claim), claim->count));
}

static void judge_total(const struct rule_context *context)
{
    struct quantity total = { 0 };
    claims_visit(context, add_size, &total);
    struct quantity limit = amount_of(context->setting);
    if (quantity_compare(total, limit) > 0)
        violation_of_limit(context, rule_fault(context, NULL, "storage", NULL),
                           "the job's claims ask for", total, " in all", limit);
}

const struct rule max_total_storage = { .name = "maxTotalStorage", .job = judge_total };
