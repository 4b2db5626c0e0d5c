#include "workload/structure.h"

#include "json/tree.h"
#include "schema/shape_table.h"
#include "schema/shapes.h"

bool expect_object(const json_t *value, const struct path *at, const struct reader *reader)
{
    return !value || json_is_null(value) || json_is_object(value) ||
           reject(reader, at, "must be an object, not %s", tree_show(value));
}

bool expect_list(const json_t *value, const struct path *at, const struct reader *reader)
{
    return !value || json_is_null(value) || json_is_array(value) ||
           reject(reader, at, "must be a list, not %s", tree_show(value));
}

static bool expect_names(json_t *list, const struct path *at, const struct reader *reader)
{
    json_t *seen = json_object();
    bool good = true;
    array_each (item, list) {
        const json_t *value = tree_get(item, "name");
        const char *name = json_string_value(value);
        const struct path *name_at = PATH_KEY(PATH_INDEX(at, item_index), "name");
        if (!name || strlen(name) != json_string_length(value))
            good = reject(reader, name_at, "must be a name, not %s", tree_show(value));
        else if (json_object_get(seen, name))
            good = reject(reader, name_at, "%s is taken by an earlier one", tree_show(value));
        else
            json_object_set_nocheck(seen, name, json_true());
    }
    return good;
}

static bool expect_members(const json_t *object, const struct shape *shape, const struct path *at,
                           const struct reader *reader);

/* A merge takes any item but a container whole. */
static bool expect_items(json_t *list, const struct shape *shape, const struct path *at,
                         const struct reader *reader)
{
    bool containers = shape->item == &container_shape;
    bool good = expect_list(list, at, reader);
    array_each (item, list)
        good &= expect_members(item, containers ? shape->item : NULL, PATH_INDEX(at, item_index),
                               reader);
    return good && (!containers || expect_names(list, at, reader));
}

/* Only what a merge can descend into; single values and unknown members pass through unread. */
static bool expect_members(const json_t *object, const struct shape *shape, const struct path *at,
                           const struct reader *reader)
{
    if (!json_is_object(object) || !shape || shape->type == SHAPE_MAP)
        return expect_object(object, at, reader);
    bool good = true;
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)object, key, value) {
        const struct shape *inside = shape_inside(shape, key);
        if (inside && shape_lists_objects(inside))
            good &= expect_items(value, inside, PATH_KEY(at, key), reader);
        else if (inside && (inside->type == SHAPE_OBJECT || inside->type == SHAPE_MAP))
            good &= expect_members(value, inside, PATH_KEY(at, key), reader);
    }
    return good;
}

bool expect_pod_template(const json_t *template, const struct path *at, const struct reader *reader)
{
    return expect_members(template, &pod_template_shape, at, reader);
}
