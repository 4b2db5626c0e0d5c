#include "base/syntax.h"
#include "json/tree.h"
#include "policy/condition.h"
#include "policy/document_shapes.h"
#include "policy/fields.h"
#include "workload/job_values.h"
#include "workload/names.h"

static bool is_container_selector(const char *text)
{
    return text_equal(text, "*") || is_dns_label(text);
}

static const struct shape container_selector = {
    .type = SHAPE_STRING,
    .zero_is_value = true,
    .literal = true,
    .valid = is_container_selector,
    .description = "\"*\" or a container's name (at most 63 lower-case letters, digits and '-')",
};

static bool is_separator(const char *text)
{
    return strlen(text) == 1;
}

static bool check_joined_variable(json_t *variable, const struct path *at,
                                  const struct reader *reader)
{
    if (tree_get(variable, "join") && tree_get(variable, "valueFrom"))
        return reject(reader, at, "has both join and valueFrom; only a value has items to join");
    return check_variable(variable, at, reader);
}

static const struct shape variable_entry = {
    MEMBERS(MAY(join, SHAPE(.type = SHAPE_STRING, .zero_is_value = true, .literal = true,
                            .valid = is_separator,
                            .description = "one character, such as \",\" or \":\""))),
    .extends = &variable_shape,
    .check = check_joined_variable,
};

static const char *why_not_in_a_container(const char *name)
{
    if (text_equal(name, "position"))
        return "can be set only on an init container that has a name and an image";
    return !shape_member(&container_shape, name) && shape_member(&pod_spec_shape, name)
               ? "is a field of the Pod; put it beside `containers`"
               : NULL;
}

static bool check_position(json_t *container, const struct path *at, const struct reader *reader)
{
    bool adds = tree_get(container, "image") && !text_equal(tree_text(container, "name"), "*");
    return adds || !tree_get(container, "position") ||
           reject_text(reader, PATH_KEY(at, "position"), why_not_in_a_container("position"));
}

static const struct shape container_entry = {
    MEMBERS(MAY(name, &container_selector), MAY(image, &image_shape),
            MAY(env, LIST_OF(&variable_entry))),
    .extends = &container_shape,
    .why_not = why_not_in_a_container,
};

static const struct shape init_container_entry = {
    MEMBERS(MUST(name, &container_selector),
            MAY(position, SHAPE(CHOICES("First", "Last"), .literal = true))),
    .extends = &container_entry,
    .why_not = why_not_in_a_container,
    .check = check_position,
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

static bool check_job(json_t *job, const struct path *at, const struct reader *reader)
{
    bool good = !json_is_false(tree_get(job, "suspend")) ||
                reject(reader, PATH_KEY(at, "suspend"), "can only be true");
    for (const char *const *map = KEYS("labels", "annotations"); *map; map++)
        good &= check_no_own_keys(tree_get(job, *map), NULL, PATH_KEY(at, *map), reader);
    return good;
}

static bool check_entry(json_t *entry, const struct path *at, const struct reader *reader)
{
    bool good = check_not_blank(entry, "when", at, reader);
    for (const struct field *field = fields; field < fields + FIRST_CONTAINER_FIELD; field++) {
        json_t *alias = field->alias ? tree_get(entry, field->alias) : NULL;
        json_t *value = alias ? tree_get(entry, field->path[1]) : NULL;
        if (value && !tree_equal(alias, value))
            good = reject(reader, PATH_KEY(at, field->alias),
                          "is another name for %s, which differs; keep one", field->path[1]);
    }
    return good;
}

static const char *why_not_in_an_entry(const char *name)
{
    if (shape_member(&pod_spec_shape, name))
        return is_open_to_overrides(name)
                   ? NULL
                   : "is a field of the Pod that no override can set; the job or its controller "
                     "decides it";
    if (text_equal(name, "spec"))
        return "is not needed; put the Pod's fields in the entry itself";
    return shape_member(&container_shape, name) && !text_equal(name, "name")
               ? "is a field of a container; put it under `containers`"
               : NULL;
}

static const struct shape metadata_entry = {
    MEMBERS(MAY(labels, &labels_shape), MAY(annotations, &annotations_shape)),
    .check = check_metadata,
};

#define AN_ENTRY(base) .extends = (base), .why_not = why_not_in_an_entry, .check = check_entry

static const struct shape values_shape = {
    MEMBERS(MAY(name, &item_name_shape), MAY(targetJobs, &target_jobs_shape),
            MAY(metadata, &metadata_entry), MAY(containers, LIST_OF(&container_entry)),
            MAY(initContainers, LIST_OF(&init_container_entry)),
            MAY(job, SHAPE(MEMBERS({ 0 }), .extends = &job_values_shape, .check = check_job))),
    AN_ENTRY(&pod_spec_shape),
};

const struct shape overrides_shape = {
    .type = SHAPE_LIST,
    .item = SHAPE(MEMBERS(MAY(when, &condition_shape)), AN_ENTRY(&values_shape)),
};

const struct shape entry_shape = { MEMBERS(MAY(resolved, &resolved_shape)),
                                   AN_ENTRY(&values_shape) };

bool overrides_read(json_t *list, struct list_source source, const struct path *at,
                    const struct reader *reader, struct list *overrides)
{
    bool written = source.version == AS_WRITTEN;
    const struct shape *shape = written ? &overrides_shape : LIST_OF(&entry_shape);
    const struct reader for_list = list_reader(source, reader);
    bool good = shape_check(shape, list, at, &for_list);
    array_each (entry, source.from_job ? list : NULL)
        if (tree_get(entry, "job"))
            good = reject(reader, PATH_KEY(PATH_INDEX(at, entry_index), "job"),
                          "is for policies; write those values in the job itself");
    array_each (entry, good ? shape_tidy(shape, list) : NULL)
        list_add(overrides, override_as_of(written ? PLAN_VERSION : source.version, entry,
                                           item_label(source.label, entry, entry_index)));
    return good;
}
