#include "workload/injected.h"

#include "json/tree.h"
#include "workload/template.h"

static void rename_mounts(json_t *draft, const json_t *new_names)
{
    for (const char *const *list = KEYS("initContainers", "containers"); *list; list++) {
        array_each (container, tree_get(draft, "spec", *list)) {
            array_each (mount, tree_get(container, "volumeMounts")) {
                json_t *name = json_object_get(new_names, tree_text(mount, "name"));
                if (!name)
                    continue;
                json_t *edited =
                    tree_edit_item(tree_edit_array(draft, KEYS("spec", *list)), container_index);
                json_t *mounts = tree_edit_array(edited, KEYS("volumeMounts"));
                tree_put(tree_edit_item(mounts, mount_index), KEYS("name"), name);
            }
        }
    }
}

static json_t *places_of_volumes(const json_t *template)
{
    json_t *places = json_object();
    array_each (volume, tree_get(template, "spec", "volumes"))
        json_object_set_new(places, tree_text(volume, "name"),
                            json_integer((json_int_t)volume_index));
    return places;
}

static void add_stand_in(json_t *draft, json_t *stand_in, const char *name, const json_t *places)
{
    json_t *volumes = tree_edit_array(draft, KEYS("spec", "volumes"));
    size_t place = (size_t)tree_count(tree_get(places, json_string_value(stand_in)), INT32_MAX);
    if (place > json_array_size(volumes))
        place = json_array_size(volumes);
    json_array_insert_new(volumes, place,
                          json_pack("{s:O, s:{s:s+}}", "name", stand_in, "persistentVolumeClaim",
                                    "claimName", name, INJECTED_SUFFIX));
}

json_t *with_stand_in_volumes(json_t *template, const json_t *earlier)
{
    const struct table volumes = volumes_by_name(template);
    const struct list containers = all_containers(template);
    json_t *draft = tree_draft(template);
    const json_t *places = places_of_volumes(earlier);
    json_t *stand_ins = json_object();
    list_each (const json_t, container, &containers) {
        array_each (mount, tree_get(container, "volumeMounts")) {
            const char *name = tree_text(mount, "name");
            if (!name || table_get(&volumes, name) || tree_get(stand_ins, name))
                continue;
            json_t *stand_in = json_sprintf("trainhook-injected-%s", text_hash(name));
            json_object_set(stand_ins, name, stand_in);
            add_stand_in(draft, stand_in, name, places);
        }
    }
    if (json_object_size(stand_ins) == 0)
        return template;
    rename_mounts(draft, stand_ins);
    return draft;
}

json_t *without_stand_in_volumes(json_t *template)
{
    json_t *kept = json_array();
    json_t *real_names = json_object();
    array_each (volume, tree_get(template, "spec", "volumes")) {
        const char *claim = claim_of_volume(volume);
        if (text_ends_with(claim, INJECTED_SUFFIX) && tree_text(volume, "name"))
            json_object_set_new(real_names, tree_text(volume, "name"),
                                json_stringn(claim, strlen(claim) - strlen(INJECTED_SUFFIX)));
        else
            json_array_append(kept, volume);
    }
    if (json_object_size(real_names) == 0)
        return template;
    json_t *draft = tree_draft(template);
    tree_put(draft, KEYS("spec", "volumes"), json_array_size(kept) ? kept : NULL);
    rename_mounts(draft, real_names);
    return draft;
}
