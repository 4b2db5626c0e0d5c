#include "workload/owners.h"

#include "json/tree.h"
#include "workload/names.h"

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

bool has_other_owner(const struct kind *kind, const json_t *object)
{
    const json_t *owner = kind->other_owners ? controller_of(object) : NULL;
    return owner && text_among(tree_text(owner, "kind"), kind->other_owners) &&
           text_starts_with(tree_text(owner, "apiVersion"), text_format("%s/", kind->group));
}

bool is_being_deleted(const json_t *object)
{
    return tree_get(object, "metadata", "deletionTimestamp");
}

json_t *child_mark(const json_t *object)
{
    return tree_get(object, "metadata", "annotations", ANNOTATION_CHILD_OF);
}

static bool is_below(const struct kind *top, const struct kind *kind)
{
    kinds_each (child, top->children)
        if (child == kind || is_below(child, kind))
            return true;
    return false;
}

const struct kind *apparent_maker(const struct kind *kind, const json_t *object)
{
    kinds_each (maker, kinds)
        if (is_below(maker, kind) &&
            (text_equal(json_string_value(child_mark(object)), kind_title(maker)) ||
             (maker->hooks.looks_like_child && maker->hooks.looks_like_child(object))))
            return maker;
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
