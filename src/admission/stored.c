#include "admission/stored.h"

#include "policy/fields.h"
#include "workload/template.h"
#include "json/tree.h"

/* `template` with the parts of `source` that may change while a job is suspended. */
static json_t *with_placement_of(json_t *template, const json_t *source)
{
    json_t *draft = tree_draft(template);
    tree_put(draft, KEYS("metadata"), tree_get(source, "metadata"));
    for (const char *const *key = KEYS(PLACEMENT_KEYS); *key; key++)
        tree_put(draft, KEYS("spec", *key), tree_get(source, "spec", *key));
    return draft;
}

static bool has_repeats(json_t *env)
{
    return items_by_name(env).values.count < json_array_size(env);
}

bool apply_may_garble(const struct kind *kind, const json_t *template)
{
    if (!kind->arrives_defaulted)
        return false;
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

/* In a built-in kind, kubectl apply matches variables by name and garbles one that is listed twice.
 */
static json_t *with_stored_repeats(json_t *merged, const json_t *stored)
{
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

json_t *template_to_store(const struct kind *kind, const struct role *stored, json_t *sent,
                          json_t *merged)
{
    if (!stored)
        return merged;
    if (!tree_equal(with_placement_of(stored->template, sent), sent))
        return kind->arrives_defaulted ? with_stored_repeats(merged, stored->template) : merged;
    return tree_equal(stored->template, sent) ? sent : with_placement_of(sent, merged);
}
