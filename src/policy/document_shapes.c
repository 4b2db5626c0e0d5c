#include "policy/document_shapes.h"

#include "base/quantity.h"
#include "base/syntax.h"
#include "json/tree.h"
#include "policy/pattern.h"
#include "policy/variables.h"
#include "workload/kind.h"
#include "workload/names.h"

#include <string.h>

struct reader list_reader(struct list_source source, const struct reader *reader)
{
    struct reader for_list = *reader;
    for_list.sample = source.version == AS_WRITTEN ? variables_sample : NULL;
    return for_list;
}

const struct shape resolved_shape = {
    MEMBERS(MAY(index, &int32_shape), MAY(roles, LIST_OF(&exact_text_shape))),
};

const char *item_label(const char *list, const json_t *item, size_t index)
{
    if (tree_text(item, "name"))
        return text_format("%s[%s]", list, tree_text(item, "name"));
    return text_format("%s[%zu]", list,
                       (size_t)tree_count(tree_get(item, "resolved", "index"), (int64_t)index));
}

bool check_no_own_keys(json_t *map, const char *allowed, const struct path *at,
                       const struct reader *reader)
{
    bool good = true;
    const char *key;
    json_t *value;
    json_object_foreach (map, key, value)
        if (text_starts_with(key, TRAINHOOK_PREFIX) && !text_equal(key, allowed))
            good = reject(reader, PATH_KEY(at, key), "is reserved for trainhook");
    return good;
}

bool check_bounds(json_t *range, const struct path *at, const struct reader *reader)
{
    struct quantity least;
    struct quantity most;
    return !quantity_read(tree_get(range, "min"), &least) ||
           !quantity_read(tree_get(range, "max"), &most) || quantity_compare(least, most) <= 0 ||
           reject(reader, PATH_KEY(at, "min"), "is above max");
}

bool check_not_blank(const json_t *object, const char *key, const struct path *at,
                     const struct reader *reader)
{
    return !json_is_null(json_object_get(object, key)) ||
           reject(reader, PATH_KEY(at, key), "must not be empty");
}

static bool is_short_name(const char *text)
{
    return *text && is_label_value(text);
}

static const struct shape role_name = {
    .type = SHAPE_STRING,
    .zero_is_value = true,
    .literal = true,
    .valid = is_short_name,
    .description = "the name of a role (leave targetJobs out to mean every role)",
};

const struct shape item_name_shape = {
    .type = SHAPE_STRING,
    .zero_is_value = true,
    .literal = true,
    .valid = is_short_name,
    .description = "a name (at most 63 letters, digits, '-', '_' and '.', with a letter or digit "
                   "at each end)",
};

static const struct shape named_role = { MEMBERS(MUST(name, &role_name)) };

static bool check_target(json_t *target, const struct path *at, const struct reader *reader)
{
    return shape_check(json_is_object(target) ? &named_role : &role_name, target, at, reader);
}

const struct shape target_jobs_shape = {
    .type = SHAPE_LIST,
    .item = SHAPE(.type = SHAPE_ANY, .check = check_target),
};

static bool is_rank_env(const char *text)
{
    struct list names = text_split(text, ",\n");
    list_each (const char, name, &names)
        if (!is_dns_label(name) || (names.count > 1 && text_equal(name, "none")))
            return false;
    return names.count > 0;
}

const struct shape rank_env_shape = {
    .type = SHAPE_STRING,
    .zero_is_value = true,
    .valid = is_rank_env,
    .description = "\"none\" or a list of container names separated by commas",
};

static bool is_image(const char *text)
{
    return *text && !strpbrk(text, " \t\r\n");
}

const struct shape image_shape = {
    .type = SHAPE_STRING,
    .zero_is_value = true,
    .valid = is_image,
    .description = "the name of an image",
};

bool check_among(json_t *name, const struct list *known, const struct path *at,
                 const struct reader *reader)
{
    list_each (const char, candidate, known)
        if (tree_equal(name, json_string(candidate)))
            return true;
    const char *suggestion = text_suggestion(json_string_value(name), known);
    if (*suggestion)
        return reject(reader, at, "%s is unknown%s", tree_show(name), suggestion);
    return reject(reader, at, "%s is not one of %s", tree_show(name), text_listing(known));
}

static bool check_kind(json_t *name, const struct path *at, const struct reader *reader)
{
    struct table titles = { 0 };
    kinds_each (kind, kinds)
        table_add(&titles, kind_title(kind));
    return check_among(name, &titles.values, at, reader);
}

/* Kubernetes would read an empty list as "any" and a person as "none". */
static bool check_term(json_t *list, const struct path *at, const struct reader *reader)
{
    return json_array_size(list) > 0 ||
           reject(reader, at, "must not be empty; leave it out to match every job");
}

static bool is_name_pattern(const char *text)
{
    return is_dns_subdomain(pattern_sample(text));
}

const struct shape name_pattern_shape = { NAME_PATTERN, .valid = is_name_pattern };
static const struct shape kind_name = { .type = SHAPE_STRING, .check = check_kind };

#define TERM(shape) SHAPE(.type = SHAPE_LIST, .item = (shape), .check = check_term)

const struct shape match_shape = {
    MEMBERS(MAY(kinds, TERM(&kind_name)), MAY(namespaces, TERM(&name_pattern_shape)),
            MAY(namespaceSelector, &label_selector_shape), MAY(selector, &label_selector_shape)),
};
