#include "workload/requests.h"

#include "json/tree.h"
#include "schema/resources.h"

static struct quantity larger(struct quantity a, struct quantity b)
{
    return quantity_compare(a, b) > 0 ? a : b;
}

const char *request_is_among(const json_t *owner, const char *resource)
{
    bool limit_decides =
        !tree_get(owner, "resources", "requests", resource) ||
        (resource_is_exact(resource) && tree_get(owner, "resources", "limits", resource));
    return limit_decides ? "limits" : "requests";
}

static const json_t *request_of(const json_t *owner, const char *resource)
{
    return tree_get(owner, "resources", request_is_among(owner, resource), resource);
}

/* Init containers run one at a time, each beside the sidecars that started before it. */
struct quantity containers_request(const json_t *spec, const char *resource)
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

struct quantity pod_request(const json_t *spec, const char *resource)
{
    struct quantity request = containers_request(spec, resource);
    /* A Pod's own limit stands in for its request only when no container asks for the resource. */
    const json_t *own = request.nanos > 0 ? tree_get(spec, "resources", "requests", resource)
                                          : request_of(spec, resource);
    return quantity_add(larger(request, amount_of(own)),
                        amount_of(tree_get(spec, "overhead", resource)));
}
