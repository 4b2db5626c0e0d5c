#include "policy/exception.h"

#include "base/instant.h"
#include "json/tree.h"
#include "policy/document_shapes.h"
#include "policy/selector.h"

static bool is_instant(const char *text)
{
    return instant_read(text, &(time_t){ 0 });
}

const struct shape exceptions_shape = {
    .type = SHAPE_LIST,
    .item = SHAPE(MEMBERS(MAY(match, &match_shape), MUST(waive, LIST_OF(&item_name_shape)),
                          MAY(expires, SHAPE(.type = SHAPE_STRING, .zero_is_value = true,
                                             .valid = is_instant, .description = INSTANT_WORDS)),
                          MUST(reason, &text_shape))),
};

bool exception_has_expired(const json_t *exception, time_t now)
{
    time_t end = 0;
    return instant_read(tree_text(exception, "expires"), &end) && now >= end;
}

bool exception_covers(json_t *exception, struct subject *subject)
{
    return match_covers(match_from(tree_get(exception, "match")), subject);
}

static bool is_a_rule(const char *name)
{
    return shape_member(&rules_shape, name) &&
           !text_among(name, KEYS("constraints", "trustClusterPolicies"));
}

void exception_apply(json_t *exception, json_t *draft)
{
    json_t *waived = json_object();
    array_each (name, tree_get(exception, "waive")) {
        json_object_set(waived, json_string_value(name), json_true());
        if (is_a_rule(json_string_value(name)))
            tree_put(draft, KEYS("rules", json_string_value(name)), NULL);
    }
    const char *const *lists[] = { KEYS("enforced"), KEYS("rules", "constraints") };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        array_each (item, tree_at(draft, lists[i]))
            if (json_object_get(waived, tree_text(item, "name")))
                json_array_set(tree_edit_array(draft, lists[i]), item_index, json_null());
    json_t *record = tree_draft(exception);
    json_object_del(record, "match");
    json_array_append(tree_edit_array(draft, KEYS("exceptions")), record);
}

json_t *exceptions_in_use(const struct list *policies)
{
    json_t *exceptions = json_array();
    list_each (const struct policy, policy, policies) {
        array_each (exception, tree_get(policy->contribution, "exceptions")) {
            json_t *used = json_pack("{s:s}", "policy", policy->title);
            json_object_update(used, exception);
            json_array_append(exceptions, used);
        }
    }
    return exceptions;
}

const char *exception_text(const json_t *exception)
{
    const char *end = tree_text(exception, "expires");
    return text_format("%s%s%s: %s", texts_listing(tree_get(exception, "waive")),
                       end ? " until " : "", end ? end : "", tree_text(exception, "reason"));
}

static bool reject_waiver(const char *name, const struct list *known, const struct path *at,
                          const struct reader *reader)
{
    const char *suggestion = text_suggestion(name, known);
    return reject(reader, at, "the policy has no rule, constraint or enforced entry \"%s\"%s", name,
                  *suggestion ? suggestion : text_format("; it has %s", text_listing(known)));
}

bool check_waivers(const json_t *spec, const struct path *at, const struct reader *reader)
{
    struct table known = { 0 };
    const char *rule = NULL;
    json_t *setting = NULL;
    json_object_foreach (tree_get(spec, "rules"), rule, setting)
        if (is_a_rule(rule))
            table_add(&known, rule);
    table_add_names(&known, tree_get(spec, "rules", "constraints"));
    table_add_names(&known, tree_get(spec, "enforced"));
    size_t unknown = 0;
    array_each (exception, tree_get(spec, "exceptions")) {
        const struct path *list =
            PATH_KEY(PATH_INDEX(PATH_KEY(at, "exceptions"), exception_index), "waive");
        array_each (name, tree_get(exception, "waive"))
            if (!table_get(&known, json_string_value(name)) && unknown++ < MOST_SUGGESTIONS)
                reject_waiver(json_string_value(name), &known.values, PATH_INDEX(list, name_index),
                              reader);
    }
    return unknown == 0;
}
