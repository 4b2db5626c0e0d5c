/* trustClusterPolicies: a job's author is not to blame for what the platform itself puts there. */
#include "base/arena.h"
#include "base/work.h"
#include "claims/volumes.h"
#include "json/tree.h"
#include "policy/fields.h"
#include "policy/value_path.h"
#include "rules/rule.h"
#include "schema/shape_table.h"
#include "schema/shapes.h"
#include "workload/main_container.h"

json_t *path_top(json_t *spec, json_t *metadata)
{
    json_t *top = tree_draft(spec);
    tree_put(top, KEYS("metadata"), metadata);
    const struct field *account = &fields[FIELD_SERVICE_ACCOUNT];
    json_t *name = field_value(account, json_pack("{s:O}", "spec", top));
    for (const char *const *key = KEYS(account->path[1], account->alias); *key; key++)
        tree_put(top, KEYS(*key), name);
    return top;
}

static bool is_the_platforms(const struct rule_context *context, const struct policy *policy)
{
    return !policy->namespace && policy->from_manager == context->policy->from_manager;
}

static void add_named(json_t *containers, json_t *entry, json_t *name)
{
    json_t *named = tree_draft(entry);
    tree_put(named, KEYS("name"), name);
    json_array_append(containers, named);
}

/* What the platform grants its own program, such as privileges, is not for another one. */
static bool runs_as_offered(json_t *offered, json_t *container)
{
    for (const char *const *key = KEYS("image", "command", "args", "lifecycle", "startupProbe",
                                       "readinessProbe", "livenessProbe");
         *key; key++)
        if (!shape_equal(shape_inside(&container_shape, *key), tree_get(offered, *key),
                         tree_get(container, *key)))
            return false;
    return true;
}

/* The entry, with each container under the name that it has in the role. */
static json_t *offered_to(const struct rule_context *context, const struct role *role,
                          json_t *entry)
{
    json_t *top = path_top(entry, tree_get(entry, "metadata"));
    for (const char *const *list = KEYS("initContainers", "containers"); role && *list; list++) {
        json_t *containers = json_array();
        array_each (container, tree_get(entry, *list)) {
            json_t *name = tree_get(container, "name");
            json_t *all = tree_get(role->template, "spec", *list);
            if (!spend(&context->inquest->work_left,
                       WORK_OF_A_LOOK * json_array_size(all) * json_object_size(container)))
                break;
            if (text_equal(*list, "initContainers") && tree_get(container, "image") &&
                !text_equal(json_string_value(name), "*") &&
                !runs_as_offered(container, tree_find(all, "name", json_string_value(name))))
                continue;
            name =
                name ? name : tree_get(main_container(context->job->kind, role->template), "name");
            if (!text_equal(json_string_value(name), "*"))
                add_named(containers, container, name);
            else
                array_each (each, all)
                    add_named(containers, container, tree_get(each, "name"));
        }
        tree_put(top, KEYS(*list), containers);
    }
    return top;
}

struct offers {
    const struct value_path *path;
    json_t *keys;
    size_t *work_left;
};

static const char *key_of(const struct offers *offers, const char *place, json_t *value)
{
    const char *key = text_format("%s %s", shape_fingerprint(offers->path->shape, value), place);
    spend(offers->work_left, strlen(key));
    return key;
}

static void note_offer(void *context, const struct place *place, json_t *value)
{
    const struct offers *offers = context;
    if (value)
        json_object_set_nocheck(offers->keys, key_of(offers, place_text(place), value),
                                json_true());
}

static void note_offers(const struct rule_context *context, const struct role *role,
                        const struct policy *policy, struct offers *offers)
{
    struct list entries = { 0 };
    list_add_all(&entries, &policy->defaults);
    list_add_all(&entries, &policy->enforced);
    list_each (const struct claim_template, template, &policy->claim_templates)
        list_add(&entries, claim_override(template, PLAN_VERSION));
    list_each (const struct override, entry, &entries)
        if (spend(offers->work_left, WORK_OF_AN_ENTRY) &&
            (!role || override_applies_to(entry, role)))
            value_path_visit(offers->path, offered_to(context, role, entry->written),
                             &(struct visitor){ note_offer, offers, offers->work_left });
}

bool is_trusted(const struct rule_context *context, const struct role *role, const char *path,
                const char *place, json_t *value)
{
    struct inquest *inquest = context->inquest;
    if (!value || !tree_is_true(context->policy->rules, "trustClusterPolicies"))
        return false;
    const char *key =
        text_format("%d %s %s", context->policy->from_manager, role ? role->name : "", path);
    struct offers *offers = table_get(&inquest->trusted, key);
    if (!offers) {
        const char *cause = NULL;
        struct value_path *parsed = value_path_read(path, &cause);
        value_path_to_items(parsed);
        offers = arena_of(struct offers, parsed, json_object(), &inquest->work_left);
        table_put(&inquest->trusted, key, offers);
        list_each (const struct policy, policy, inquest->policies)
            if (is_the_platforms(context, policy) && inquest->work_left)
                note_offers(context, role, policy, offers);
    }
    if (!json_is_array(value) || offers->path->shape->type == SHAPE_LIST)
        return json_object_get(offers->keys, key_of(offers, place, value));
    array_each (item, value)
        if (!json_object_get(offers->keys, key_of(offers, place, item)))
            return false;
    return true;
}

bool is_trusted_claim(const struct rule_context *context, const struct claim *claim)
{
    if (!tree_is_true(context->policy->rules, "trustClusterPolicies"))
        return false;
    if (claim->role)
        return is_trusted(
            context, claim->role, "volumes[*].ephemeral.volumeClaimTemplate",
            text_format("%s.ephemeral.volumeClaimTemplate", item_field("volumes", claim->name)),
            claim->value);
    list_each (const struct policy, policy, context->inquest->policies)
        list_each (const struct claim_template, template, &policy->claim_templates)
            if (is_the_platforms(context, policy) && tree_equal(template->document, claim->value))
                return true;
    return false;
}
