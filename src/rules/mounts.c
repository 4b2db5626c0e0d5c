/* The built-in checks on mounts. */
#include "json/tree.h"
#include "rules/rule.h"
#include "workload/names.h"
#include "workload/template.h"

static const char *text_at(const json_t *mount, const char *key)
{
    return tree_text(mount, key) ? tree_text(mount, key) : "";
}

static struct fault mount_fault(const struct rule_context *context,
                                const struct placed_container *container, const json_t *mount,
                                const json_t *value)
{
    const char *item = item_field("volumeMounts", tree_text(mount, "mountPath"));
    return rule_fault(context, container->role,
                      text_format("%s.%s", container_field(container), item), value);
}

static void check_controllers_paths(const struct rule_context *context,
                                    const struct placed_container *container)
{
    const struct container_place place = { context->job, container->role,
                                           tree_text(container->value, "name"),
                                           text_equal(container->list, "initContainers") };
    array_each (mount, tree_get(container->value, "volumeMounts")) {
        const json_t *name = tree_get(mount, "name");
        const struct controller_volume *taken =
            controller_mount(&place, text_at(mount, "mountPath"));
        if (taken && !(taken->replaces && text_equal(taken->name, json_string_value(name))))
            report(context->faults, mount_fault(context, container, mount, name),
                   "%s is mounted where the job's controller mounts \"%s\"", tree_show(name),
                   taken->name);
    }
}

static void check_paths(const struct rule_context *context,
                        const struct placed_container *container)
{
    if (context->job->controller_volumes.count > 0)
        check_controllers_paths(context, container);
    json_t *mounts = tree_get(container->value, "volumeMounts");
    struct table by_path = { 0 };
    array_each (mount, json_array_size(mounts) > 1 ? mounts : NULL) {
        const char *path = clean_path(text_at(mount, "mountPath"));
        const json_t *first = table_get(&by_path, path);
        if (!first) {
            table_put(&by_path, path, mount);
            continue;
        }
        json_t *names = json_pack("[O?, O?]", tree_get(first, "name"), tree_get(mount, "name"));
        report(context->faults, mount_fault(context, container, mount, names),
               "both %s and %s are mounted at this path", tree_show(tree_get(first, "name")),
               tree_show(tree_get(mount, "name")));
    }
}

const struct rule unique_mount_paths = { .name = "uniqueMountPaths", .container = check_paths };

static const char *volumes_listing(const struct job *job, const struct role *role)
{
    struct list names = { 0 };
    array_each (volume, tree_get(role->template, "spec", "volumes"))
        list_add(&names, text_at(volume, "name"));
    const char *name;
    json_t *value;
    json_object_foreach (job->implied_volumes, name, value)
        if (role_gets_volume(job, role, name))
            list_add(&names, name);
    return names.count ? text_format("the volumes are %s", text_listing(&names))
                       : "the Pod has no volumes";
}

static void check_volumes(const struct rule_context *context, const struct role *role)
{
    const struct table declared = volumes_by_name(role->template);
    const char *listing = NULL;
    for (const char *const *list = KEYS("initContainers", "containers"); *list; list++) {
        array_each (value, tree_get(role->template, "spec", *list)) {
            const struct placed_container container = { role, *list, value };
            array_each (mount, tree_get(value, "volumeMounts")) {
                const char *name = text_at(mount, "name");
                if (table_get(&declared, name) || role_gets_volume(context->job, role, name))
                    continue;
                const json_t *found = json_string_nocheck(name);
                listing = listing ? listing : volumes_listing(context->job, role);
                report(context->faults, mount_fault(context, &container, mount, found),
                       "there is no volume %s; %s. If a Pod webhook adds it, list it "
                       "in " ANNOTATION_INJECTED,
                       tree_show(found), listing);
            }
        }
    }
}

const struct rule mounts_name_volumes = { .name = "mountsNameVolumes", .role = check_volumes };
