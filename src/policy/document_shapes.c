#include "policy/document_shapes.h"

#include "base/syntax.h"
#include "json/tree.h"
#include "workload/kind.h"
#include "workload/names.h"

#include <string.h>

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

static bool is_role_name(const char *text)
{
    return *text && is_label_value(text);
}

static const struct shape role_name = {
    .type = SHAPE_STRING,
    .zero_is_value = true,
    .valid = is_role_name,
    .description = "the name of a role (leave targetJobs out to mean every role)",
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

static bool check_among(json_t *name, const struct list *known, const struct path *at,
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
        table_put(&titles, kind_title(kind), kind_title(kind));
    return check_among(name, &titles.values, at, reader);
}

static bool check_volume_type(json_t *name, const struct path *at, const struct reader *reader)
{
    struct list known = shape_member_names(&volume_shape, true);
    return check_among(name, &known, at, reader);
}

/* Kubernetes would read an empty list as "any" and a person as "none". */
static bool check_term(json_t *list, const struct path *at, const struct reader *reader)
{
    return json_array_size(list) > 0 ||
           reject(reader, at, "must not be empty; leave it out to match every job");
}

static bool is_name_pattern(const char *text)
{
    char *example = text_format("%s", text);
    for (char *c = example; *c; c++)
        if (*c == '*')
            *c = 'a';
    return is_dns_subdomain(example);
}

#define NAME_PATTERN                                                                               \
    .type = SHAPE_STRING, .description = "a name, or a pattern of one with '*' for any characters"

static bool is_class_pattern(const char *text)
{
    return !*text || is_name_pattern(text);
}

static const struct shape name_pattern = { NAME_PATTERN, .valid = is_name_pattern };
static const struct shape class_pattern = { NAME_PATTERN, .valid = is_class_pattern,
                                            .zero_is_value = true };
static const struct shape kind_name = { .type = SHAPE_STRING, .check = check_kind };
static const struct shape volume_type = { .type = SHAPE_STRING, .check = check_volume_type };

#define TERM(shape) SHAPE(.type = SHAPE_LIST, .item = (shape), .check = check_term)

const struct shape match_shape = {
    MEMBERS(MAY(kinds, TERM(&kind_name)), MAY(namespaces, TERM(&name_pattern)),
            MAY(namespaceSelector, &label_selector_shape), MAY(selector, &label_selector_shape)),
};

const struct shape rules_shape = {
    MEMBERS(MAY(allowedImages, LIST_OF(&image_shape)),
            MAY(allowedServiceAccounts, LIST_OF(&name_pattern)),
            MAY(forbiddenVolumeTypes, LIST_OF(&volume_type)),
            MAY(requiredLabels, LIST_OF(&label_key_shape)),
            MAY(requiredLimits, LIST_OF(&compute_resource_shape)), MAY(maxPods, &int64_shape),
            MAY(maxResources, &compute_resources_shape),
            MAY(allowedStorageClasses, LIST_OF(&class_pattern)), MAY(maxClaimSize, &quantity_shape),
            MAY(maxTotalStorage, &quantity_shape)),
};
