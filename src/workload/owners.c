#include "workload/owners.h"

#include "json/tree.h"

json_t *controller_of(const json_t *object)
{
    array_each (owner, tree_get(object, "metadata", "ownerReferences"))
        if (tree_is_true(owner, "controller"))
            return owner;
    return NULL;
}

json_t *parent_of(const struct kind *kind, const json_t *object)
{
    array_each (owner, tree_get(object, "metadata", "ownerReferences"))
        if (kind_makes(kind_of(owner), kind))
            return owner;
    return NULL;
}

const struct kind *apparent_kind(const json_t *pod)
{
    const struct kind *controller = kind_of(controller_of(pod));
    if (!controller || controller->pods.children_only)
        return NULL;
    kinds_each (kind, kinds)
        if (kind->hooks.owns_pod && kind_makes(kind, controller) && kind->hooks.owns_pod(pod))
            return kind;
    return controller;
}
