#include "workload/template.h"

#include "json/tree.h"
#include "workload/names.h"

bool values_are(const json_t *template, const char *state)
{
    return text_equal(tree_text(template, "metadata", "annotations", ANNOTATION_VALUES), state);
}

struct list all_containers(const json_t *template)
{
    struct list containers = { 0 };
    array_each (container, tree_get(template, "spec", "initContainers"))
        list_add(&containers, container);
    array_each (container, tree_get(template, "spec", "containers"))
        list_add(&containers, container);
    return containers;
}

struct table items_by_name(json_t *items)
{
    struct table table = { 0 };
    array_each (item, items)
        if (tree_text(item, "name"))
            table_put(&table, tree_text(item, "name"), item);
    return table;
}

struct table volumes_by_name(const json_t *template)
{
    return items_by_name(tree_get(template, "spec", "volumes"));
}

const char *claim_of_volume(const json_t *volume)
{
    return tree_text(volume, "persistentVolumeClaim", "claimName");
}

void note_volume_uses(json_t *uses, const json_t *container)
{
    for (const char *const *list = KEYS("volumeMounts", "volumeDevices"); *list; list++) {
        array_each (use, tree_get(container, *list)) {
            const char *name = tree_text(use, "name");
            if (name && !tree_is_true(uses, name))
                json_object_set_nocheck(uses, name, json_boolean(!tree_is_true(use, "readOnly")));
        }
    }
}

const char *plain_path(const char *path)
{
    if (!path || !text_ends_with(path, "/"))
        return path;
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    return text_copy(path, length);
}

const char *clean_path(const char *path)
{
    if (!path || (path[0] == '/' && !strstr(path, "//") && !strstr(path, "/.")))
        return plain_path(path);
    struct list parts = { 0 };
    for (char *rest = text_duplicate(path), *part; (part = strsep(&rest, "/"));)
        if (text_equal(part, ".."))
            parts.count -= parts.count > 0;
        else if (*part && !text_equal(part, "."))
            list_add(&parts, part);
    struct buffer clean = { 0 };
    list_each (const char, part, &parts)
        buffer_format(&clean, "/%s", part);
    return parts.count ? clean.bytes : "/";
}
