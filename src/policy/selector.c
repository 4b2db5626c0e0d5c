#include "policy/selector.h"

#include "base/arena.h"
#include "json/tree.h"

static void require(struct list *selector, const char *key, json_t *values, bool negated)
{
    struct requirement *requirement = arena_make(struct requirement);
    *requirement =
        (struct requirement){ key, json_array_size(values) > 0 ? values : NULL, negated };
    list_add(selector, requirement);
}

struct list selector_from(json_t *selector)
{
    struct list requirements = { 0 };
    json_t *labels = tree_get(selector, "matchLabels");
    const char *key;
    json_t *value;
    json_object_foreach (labels, key, value)
        require(&requirements, key, json_pack("[O]", value), false);
    array_each (expression, tree_get(selector, "matchExpressions"))
        require(&requirements, tree_text(expression, "key"), tree_get(expression, "values"),
                text_among(tree_text(expression, "operator"), KEYS("NotIn", "DoesNotExist")));
    return requirements;
}

const struct requirement *selector_unmet(const struct list *selector, const json_t *labels)
{
    list_each (const struct requirement, requirement, selector) {
        const char *value = tree_text(labels, requirement->key);
        bool has = value && (!requirement->values || tree_has_text(requirement->values, value));
        if (has == requirement->negated)
            return requirement;
    }
    return NULL;
}

const char *requirement_mismatch(const struct requirement *requirement, const json_t *labels)
{
    json_t *value = tree_get(labels, requirement->key);
    const char *found =
        text_format("label %s is %s", requirement->key, value ? tree_show(value) : "not set");
    if (!requirement->values)
        return text_format("%s, but must %sbe set", found, requirement->negated ? "not " : "");
    return text_format("%s, but must %sbe %s%s", found, requirement->negated ? "not " : "",
                       json_array_size(requirement->values) > 1 ? "one of " : "",
                       texts_listing(requirement->values));
}

const char *texts_listing(json_t *texts)
{
    struct list names = { 0 };
    array_each (text, texts)
        list_add(&names, json_string_length(text) > 0 ? json_string_value(text) : tree_dump(text));
    return text_listing(&names);
}
