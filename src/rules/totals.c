/* The rules that cap a whole job's Pods and resources. */
#include "base/arena.h"
#include "json/tree.h"
#include "rules/rule.h"
#include "workload/requests.h"

static void judge_pods(const struct rule_context *context)
{
    struct quantity pods = { 0 };
    list_each (const struct role, role, &context->job->roles)
        pods = quantity_add(pods, quantity_of(role->most_pods));
    struct quantity limit = amount_of(context->setting);
    if (quantity_compare(pods, limit) <= 0)
        return;
    struct fault fault = rule_fault(context, NULL, "spec", NULL);
    fault.amount = arena_of(struct quantity, pods.nanos);
    violation(context, fault, text_format("the job runs up to %s Pods", count_text(pods)),
              text_format("allows %s", count_text(limit)));
}

const struct rule max_pods = { .name = "maxPods", .job = judge_pods };

static void judge_resources(const struct rule_context *context)
{
    const char *resource;
    json_t *most;
    json_object_foreach (context->setting, resource, most) {
        struct quantity total = { 0 };
        list_each (const struct role, role, &context->job->roles) {
            struct quantity each = pod_request(tree_get(role->template, "spec"), resource);
            total = quantity_add(total, quantity_times(each, role->most_pods));
        }
        if (quantity_compare(total, amount_of(most)) > 0)
            violation_of_limit(context,
                               rule_fault(context, NULL, item_field("resources", resource), NULL),
                               "the job's Pods ask for", total, " in all", amount_of(most));
    }
}

const struct rule max_resources = { .name = "maxResources", .job = judge_resources };
