/* The built-in checks on mounts. */
#include "rules/rule.h"
#include "workload/template.h"
#include "json/tree.h"

#include <string.h>

/* A list this short is searched, which needs no memory; a longer one is hashed. */
enum { LONGEST_SEARCHED = 16 };

/* Finds the first item of a list whose `key` is a given text, trailing slashes aside. */
struct finder {
    json_t *items;
    json_t *hashed;
    struct span searched[LONGEST_SEARCHED];
};

static struct span text_at(const json_t *item, const char *key)
{
    const json_t *text = tree_get(item, key);
    struct span span = { json_is_string(text) ? json_string_value(text) : "",
                         json_string_length(text) };
    while (span.length > 1 && span.bytes[span.length - 1] == '/')
        span.length--;
    return span;
}

static struct finder finder_for(json_t *items, const char *key)
{
    struct finder finder = { items, .hashed = json_array_size(items) > LONGEST_SEARCHED
                                                  ? json_object()
                                                  : NULL };
    array_each (item, items) {
        struct span text = text_at(item, key);
        if (!finder.hashed)
            finder.searched[item_index] = text;
        else if (!json_object_getn(finder.hashed, text.bytes, text.length))
            json_object_setn_new_nocheck(finder.hashed, text.bytes, text.length,
                                         json_integer((json_int_t)item_index));
    }
    return finder;
}

/* The item's index, or the size of the list if there is none. */
static size_t find_first(const struct finder *finder, struct span text)
{
    if (finder->hashed) {
        const json_t *index = json_object_getn(finder->hashed, text.bytes, text.length);
        return index ? (size_t)json_integer_value(index) : json_array_size(finder->items);
    }
    array_each (item, finder->items) {
        struct span candidate = finder->searched[item_index];
        if (candidate.length == text.length &&
            (text.length == 0 || memcmp(candidate.bytes, text.bytes, text.length) == 0))
            return item_index;
    }
    return json_array_size(finder->items);
}

static const char *mount_field(const struct placed_container *container, const json_t *mount)
{
    return text_format("%s.%s", container_field(container),
                       item_field("volumeMounts", tree_text(mount, "mountPath")));
}

static void check_paths(const struct judgement *judgement, const struct placed_container *container)
{
    json_t *mounts = tree_get(container->value, "volumeMounts");
    struct finder paths = finder_for(mounts, "mountPath");
    array_each (mount, mounts) {
        size_t first = find_first(&paths, text_at(mount, "mountPath"));
        if (first < mount_index)
            refuse(judgement->faults, "%s: %s: both %s and %s are mounted at this path",
                   container->role->name, mount_field(container, mount),
                   tree_show(tree_get(json_array_get(mounts, first), "name")),
                   tree_show(tree_get(mount, "name")));
    }
}

static void check_controllers_paths(const struct judgement *judgement, const struct role *role)
{
    const struct job *job = judgement->job;
    if (job->controller_volumes.count == 0)
        return;
    const struct placed_container main = { role, "containers",
                                           main_container(job->kind, role->template) };
    array_each (mount, tree_get(main.value, "volumeMounts")) {
        const char *taken = controller_mount(job, role, tree_text(mount, "mountPath"));
        /* Trainer writes its mount over one at that path, where the MPI operators add a second. */
        if (taken && !(job->runtime && text_equal(taken, tree_text(mount, "name"))))
            refuse(judgement->faults,
                   "%s: %s: %s is mounted where the job's controller mounts \"%s\"", role->name,
                   mount_field(&main, mount), tree_show(tree_get(mount, "name")), taken);
    }
}

const struct rule unique_mount_paths = { .name = "uniqueMountPaths",
                                         .container = check_paths,
                                         .role = check_controllers_paths };

/* A role's volumes. */
struct volumes {
    struct finder declared;
    const struct job *job;
    const struct role *role;
    const char *listing; /* made for the first fault */
};

static const char *volumes_listing(struct volumes *volumes)
{
    if (volumes->listing)
        return volumes->listing;
    struct list names = { 0 };
    array_each (volume, volumes->declared.items)
        list_add(&names, text_at(volume, "name").bytes);
    const char *name;
    json_t *value;
    json_object_foreach (volumes->job->implied_volumes, name, value)
        if (role_gets_volume(volumes->job, volumes->role, name))
            list_add(&names, name);
    volumes->listing = names.count ? text_format("the volumes are %s", text_listing(&names))
                                   : "the Pod has no volumes";
    return volumes->listing;
}

static void check_mounted(const struct judgement *judgement,
                          const struct placed_container *container, struct volumes *volumes)
{
    array_each (mount, tree_get(container->value, "volumeMounts")) {
        struct span name = text_at(mount, "name");
        if (find_first(&volumes->declared, name) == json_array_size(volumes->declared.items) &&
            !role_gets_volume(volumes->job, volumes->role, name.bytes))
            refuse(judgement->faults, "%s: %s: there is no volume %s; %s", container->role->name,
                   mount_field(container, mount), tree_show(json_string_nocheck(name.bytes)),
                   volumes_listing(volumes));
    }
}

static void check_volumes(const struct judgement *judgement, const struct role *role)
{
    const json_t *spec = tree_get(role->template, "spec");
    struct volumes volumes = {
        .declared = finder_for(tree_get(spec, "volumes"), "name"),
        .job = judgement->job,
        .role = role,
    };
    for (const char *const *list = KEYS("initContainers", "containers"); *list; list++)
        array_each (container, tree_get(spec, *list))
            check_mounted(judgement, &(struct placed_container){ role, *list, container },
                          &volumes);
}

const struct rule mounts_name_volumes = { .name = "mountsNameVolumes", .role = check_volumes };
