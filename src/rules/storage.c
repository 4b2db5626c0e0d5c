/* The rules that cap the size of a job's claims. */
#include "rules/rule.h"

static void judge_size(const struct rule_context *context, const struct claim *claim)
{
    struct quantity limit = amount_of(context->setting);
    if (quantity_compare(claim_size(claim), limit) > 0 && !is_trusted_claim(context, claim))
        violation_of_limit(
            context, rule_fault(context, claim->role, item_field(claim->list, claim->name), NULL),
            "each claim asks for", claim_size(claim), "", limit);
}

const struct rule max_claim_size = { .name = "maxClaimSize", .claim = judge_size };

static void judge_total(const struct rule_context *context)
{
    struct quantity total = { 0 };
    list_each (const struct claim, claim, &context->claims)
        total = quantity_add(total, quantity_times(claim_size(claim), claim->most));
    struct quantity limit = amount_of(context->setting);
    if (quantity_compare(total, limit) > 0)
        violation_of_limit(context, rule_fault(context, NULL, "storage", NULL),
                           "the job's claims ask for", total, " in all", limit);
}

const struct rule max_total_storage = { .name = "maxTotalStorage", .job = judge_total };
