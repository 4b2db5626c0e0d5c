#include "base/syntax.h"
#include "policy/document_shapes.h"
#include "policy/documents.h"
#include "workload/names.h"
#include "json/tree.h"

#define ONLY_WHEN_ADDED "can be set only on an init container that has a name and an image"

/* What an entry may change in a container that it does not add. */
static const char *const changeable[] = {
    "name",    "env",  "volumeMounts", "envFrom",       "image",     "imagePullPolicy",
    "command", "args", "workingDir",   "restartPolicy", "resources", "securityContext",
    NULL,
};

static bool check_changes_only(json_t *container, const struct path *at,
                               const struct reader *reader)
{
    bool good = true;
    const char *key;
    json_t *value;
    json_object_foreach (container, key, value) {
        bool known = shape_member(&container_shape, key) || text_equal(key, "position");
        if (known && !json_is_null(value) && !text_among(key, changeable))
            good = reject(reader, PATH_KEY(at, key), ONLY_WHEN_ADDED);
    }
    if (tree_get(container, "resources", "claims"))
        good = reject(reader, PATH_KEY(PATH_KEY(at, "resources"), "claims"), ONLY_WHEN_ADDED);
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

static bool check_alias(json_t *entry, const struct path *at, const struct reader *reader)
{
    json_t *alias = tree_get(entry, "serviceAccount");
    json_t *name = tree_get(entry, "serviceAccountName");
    return !alias || !name || tree_equal(alias, name) ||
           reject(reader, PATH_KEY(at, "serviceAccount"),
                  "is another name for serviceAccountName, which differs; keep one");
}

static const struct shape metadata_entry = {
    MEMBERS(MAY(labels, &labels_shape), MAY(annotations, &annotations_shape)),
    .check = check_metadata,
};

static const struct shape entry_shape = {
    MEMBERS(MAY(targetJobs, &target_jobs_shape), MAY(metadata, &metadata_entry),
            MAY(containers, LIST_OF(&container_entry)),
            MAY(initContainers, LIST_OF(&init_container_entry)),
            MAY(serviceAccount, &dns_subdomain_shape)),
    .extends = &pod_spec_shape,
    .check = check_alias,
};

static const struct shape entries_shape = { .type = SHAPE_LIST, .item = &entry_shape };

bool overrides_read(json_t *list, const char *label, const struct path *at,
                    const struct reader *reader, struct list *overrides)
{
    if (!shape_check(&entries_shape, list, at, reader))
        return false;
    array_each (entry, shape_tidy(&entries_shape, list))
        list_add(overrides, override_from(entry, text_format("%s[%zu]", label, entry_index)));
    return true;
}
