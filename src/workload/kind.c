#include "workload/kind.h"

#include "json/tree.h"

const char *kind_title(const struct kind *kind)
{
    return kind->title ? kind->title : kind->name;
}

bool kind_is(const struct kind *kind, const json_t *object)
{
    return text_equal(tree_text(object, "kind"), kind->name) &&
           text_starts_with(tree_text(object, "apiVersion"), text_format("%s/", kind->group));
}

const struct kind *kind_find(const char *api_version, const char *name)
{
    kinds_each (kind, kinds)
        if (text_equal(kind->name, name) && text_equal(kind->api_version, api_version))
            return kind;
    return NULL;
}

const struct kind *kind_of(const json_t *object)
{
    return kind_find(tree_text(object, "apiVersion"), tree_text(object, "kind"));
}

const struct kind *kind_of_resource(const char *api_version, const char *plural)
{
    kinds_each (kind, kinds)
        if (text_equal(kind->plural, plural) && text_equal(kind->api_version, api_version))
            return kind;
    return NULL;
}

const struct kind *kind_scheduled_by(const char *api_version, const char *name)
{
    kinds_each (kind, kinds)
        if (text_equal(kind->schedule.name, name) && text_equal(kind->api_version, api_version))
            return kind;
    return NULL;
}

bool kind_makes(const struct kind *parent, const struct kind *child)
{
    kinds_each (kind, parent ? parent->children : NULL)
        if (kind == child)
            return true;
    return false;
}

const struct kind *kind_marking(const json_t *pod)
{
    kinds_each (kind, kinds)
        if (kind->pods.mark && tree_get(pod, "metadata", "labels", kind->pods.mark))
            return kind;
    return NULL;
}

struct list stock_controllers(void)
{
    struct list users = { 0 };
    kinds_each (kind, kinds)
        for (const char *const *user = kind->controllers; user && *user; user++)
            list_add(&users, *user);
    return users;
}
