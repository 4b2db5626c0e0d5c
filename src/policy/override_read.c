#include "base/syntax.h"
#include "json/tree.h"
#include "policy/document_shapes.h"
#include "policy/documents.h"
#include "policy/fields.h"
#include "workload/names.h"

#define ONLY_WHEN_ADDED "can be set only on an init container that has a name and an image"

/* In a container that it does not add, an entry may change only what has a row. */
static bool check_changes_only(json_t *container, const struct path *at,
                               const struct reader *reader)
{
    bool good = true;
    const char *key;
    json_t *value;
    json_object_foreach (container, key, value) {
        const struct field *field = field_under(true, KEYS(key));
        bool known = shape_member(&container_shape, key) || text_equal(key, "position");
        if (known && !field && !json_is_null(value) && !text_equal(key, "name"))
            good = reject(reader, PATH_KEY(at, key), ONLY_WHEN_ADDED);
    }
    for (const struct field *field = fields; field < fields + FIELD_COUNT; field++)
        if (field->only_when_added &&
            tree_get(field_value(field, container), field->only_when_added))
            good = reject(reader, PATH_KEY(PATH_KEY(at, field->path[0]), field->only_when_added),
                          ONLY_WHEN_ADDED);
    return good;
}

static bool check_init_container(json_t *container, const struct path *at,
                                 const struct reader *reader)
{
    bool adds = tree_get(container, "image") && !text_equal(tree_text(container, "name"), "*");
    return adds || check_changes_only(container, at, reader);
}

static bool is_container_selector(const char *text)
{
    return text_equal(text, "*") || is_dns_label(text);
}

static const struct shape container_selector = {
    .type = SHAPE_STRING,
    .zero_is_value = true,
    .valid = is_container_selector,
    .description = "\"*\" or a container's name (at most 63 lower-case letters, digits and '-')",
};

static const struct shape container_entry = {
    MEMBERS(MAY(name, &container_selector), MAY(image, &image_shape),
            MAY(position, ONE_OF("First", "Last"))),
    .extends = &container_shape,
    .check = check_changes_only,
};

static const struct shape init_container_entry = {
    MEMBERS(MUST(name, &container_selector)),
    .extends = &container_entry,
    .check = check_init_container,
};

static bool check_metadata(json_t *metadata, const struct path *at, const struct reader *reader)
{
    json_t *annotations = tree_get(metadata, "annotations");
    const struct path *place = PATH_KEY(at, "annotations");
    bool good =
        check_no_own_keys(tree_get(metadata, "labels"), NULL, PATH_KEY(at, "labels"), reader);
    good &= check_no_own_keys(annotations, ANNOTATION_RANK_ENV, place, reader);
    return shape_check(&rank_env_shape, tree_get(annotations, ANNOTATION_RANK_ENV),
                       PATH_KEY(place, ANNOTATION_RANK_ENV), reader) &&
           good;
}

static bool check_aliases(json_t *entry, const struct path *at, const struct reader *reader)
{
    bool good = true;
    for (const struct field *field = fields; field < fields + FIRST_CONTAINER_FIELD; field++) {
        json_t *alias = field->alias ? tree_get(entry, field->alias) : NULL;
        json_t *value = alias ? tree_get(entry, field->path[1]) : NULL;
        if (value && !tree_equal(alias, value))
            good = reject(reader, PATH_KEY(at, field->alias),
                          "is another name for %s, which differs; keep one", field->path[1]);
    }
    return good;
}

static bool has_row(const char *name)
{
    return field_under(false, KEYS("spec", name)) != NULL;
}

static const struct shape metadata_entry = {
    MEMBERS(MAY(labels, &labels_shape), MAY(annotations, &annotations_shape)),
    .check = check_metadata,
};

static const struct shape entry_shape = {
    MEMBERS(MAY(targetJobs, &target_jobs_shape), MAY(metadata, &metadata_entry),
            MAY(containers, LIST_OF(&container_entry)),
            MAY(initContainers, LIST_OF(&init_container_entry))),
    .extends = &pod_spec_shape,
    .takes = has_row,
    .check = check_aliases,
};

const struct shape overrides_shape = { .type = SHAPE_LIST, .item = &entry_shape };

bool overrides_read(json_t *list, const char *label, const struct path *at,
                    const struct reader *reader, struct list *overrides)
{
    if (!shape_check(&overrides_shape, list, at, reader))
        return false;
    array_each (entry, shape_tidy(&overrides_shape, list))
        list_add(overrides, override_from(entry, text_format("%s[%zu]", label, entry_index)));
    return true;
}
