#include "workload/owners.h"

#include "json/tree.h"

json_t *controller_of(const json_t *object)
{
    array_each (owner, tree_get(object, "metadata", "ownerReferences"))
        if (tree_is_true(owner, "controller"))
            return owner;
    return NULL;
}

const struct kind *kind_of_owner(const json_t *owner)
{
    return kind_find(tree_text(owner, "apiVersion"), tree_text(owner, "kind"));
}

json_t *parent_of(const struct kind *kind, const json_t *object)
{
    array_each (owner, tree_get(object, "metadata", "ownerReferences"))
        if (kind_of_owner(owner) && text_among(tree_text(owner, "kind"), kind->parents))
            return owner;
    return NULL;
}
