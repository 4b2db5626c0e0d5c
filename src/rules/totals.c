/* The rules that cap a whole job's Pods and resources. */
#include "json/tree.h"
#include "rules/rule.h"
#include "schema/resources.h"

static struct quantity larger(struct quantity a, struct quantity b)
{
    return quantity_compare(a, b) > 0 ? a : b;
}

static void judge_pods(const struct rule_context *context)
{
    struct quantity pods = { 0 };
    list_each (const struct role, role, &context->job->roles)
        pods = quantity_add(pods, quantity_of(role->most_pods));
    struct quantity limit = amount_of(context->setting);
    if (quantity_compare(pods, limit) > 0)
        violation_of_limit(context, rule_fault(context, NULL, "spec", NULL), "the job runs up to",
                           pods, " Pods", limit);
}

const struct rule max_pods = { .name = "maxPods", .job = judge_pods };

/* Of a container or a Pod: the API server takes a missing request from the limit, and allows a
 * device no other. */
static const json_t *request_of(const json_t *owner, const char *resource)
{
    const json_t *request = tree_get(owner, "resources", "requests", resource);
    const json_t *limit = tree_get(owner, "resources", "limits", resource);
    return !request || (limit && resource_is_exact(resource)) ? limit : request;
}

/* Init containers run one at a time, each beside the sidecars that started before it. */
static struct quantity containers_request(const json_t *spec, const char *resource)
{
    struct quantity running = { 0 };
    struct quantity peak = { 0 };
    array_each (container, tree_get(spec, "initContainers")) {
        struct quantity with_it = quantity_add(running, amount_of(request_of(container, resource)));
        peak = larger(peak, with_it);
        if (text_equal(tree_text(container, "restartPolicy"), "Always"))
            running = with_it;
    }
    array_each (container, tree_get(spec, "containers"))
        running = quantity_add(running, amount_of(request_of(container, resource)));
    return larger(peak, running);
}

static struct quantity pod_request(const json_t *spec, const char *resource)
{
    struct quantity request = containers_request(spec, resource);
    /* A Pod's own limit stands in for its request only when no container asks for the resource. */
    const json_t *own = request.nanos > 0 ? tree_get(spec, "resources", "requests", resource)
                                          : request_of(spec, resource);
    return quantity_add(larger(request, amount_of(own)),
                        amount_of(tree_get(spec, "overhead", resource)));
}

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
