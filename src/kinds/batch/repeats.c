/* In a built-in kind, kubectl apply matches variables by name and garbles one listed twice. */
#include "kinds/batch.h"
#include "policy/fields.h"
#include "workload/template.h"

static bool has_repeats(json_t *env)
{
    return items_by_name(env).values.count < json_array_size(env);
}

static bool may_be_garbled(const json_t *template)
{
    const struct list containers = all_containers(template);
    list_each (const json_t, container, &containers)
        if (has_repeats(tree_get(container, "env")))
            return true;
    return false;
}

static bool same_variables(json_t *stored, json_t *merged)
{
    const struct table before = items_by_name(stored);
    const struct table after = items_by_name(merged);
    list_each (json_t, entry, &after.values)
        if (!setting_values_equal(&(struct setting){ &fields[FIELD_ENV], .id = "" }, entry,
                                  table_get(&before, tree_text(entry, "name"))))
            return false;
    return before.values.count == after.values.count;
}

json_t *with_stored_repeats(const json_t *stored, const json_t *sent, json_t *merged)
{
    if (merged == sent && !may_be_garbled(sent))
        return merged;
    json_t *draft = tree_draft(merged);
    for (const char *const *list = KEYS("initContainers", "containers"); *list; list++) {
        const struct table containers = items_by_name(tree_get(stored, "spec", *list));
        array_each (container, tree_get(merged, "spec", *list)) {
            json_t *env = tree_get(table_get(&containers, tree_text(container, "name")), "env");
            if (has_repeats(env) && same_variables(env, tree_get(container, "env")))
                tree_put(
                    tree_edit_item(tree_edit_array(draft, KEYS("spec", *list)), container_index),
                    KEYS("env"), env);
        }
    }
    return draft;
}
