#include "workload/structure.h"

#include "workload/template.h"
#include "json/tree.h"

#include <string.h>

/* Only what a merge may descend into; the rest of a template passes through unread. */
struct part {
    const char *key;
    json_type type;
    const struct part *parts; /* of the object, or of each object in the list */
    bool named;               /* each item needs a name of its own */
};

#define PARTS(...) ((const struct part[]){ __VA_ARGS__, { 0 } })
#define OBJECT(name, inside)                                                                       \
    {                                                                                              \
        .key = (name), .type = JSON_OBJECT, .parts = (inside)                                      \
    }
#define LIST(name)                                                                                 \
    {                                                                                              \
        .key = (name), .type = JSON_ARRAY                                                          \
    }

static const struct part security[] = {
    OBJECT("capabilities", NULL),
    OBJECT("seLinuxOptions", NULL),
    OBJECT("windowsOptions", NULL),
    { 0 },
};

static const struct part container[] = {
    LIST("env"),
    LIST("envFrom"),
    LIST("volumeMounts"),
    OBJECT("resources", PARTS(OBJECT("limits", NULL), OBJECT("requests", NULL))),
    OBJECT("securityContext", security),
    { 0 },
};

static const struct part affinity[] = {
    OBJECT("nodeAffinity", PARTS(OBJECT(AFFINITY_REQUIRED, PARTS(LIST("nodeSelectorTerms"))),
                                 LIST(AFFINITY_PREFERRED))),
    OBJECT("podAffinity", PARTS(LIST(AFFINITY_REQUIRED), LIST(AFFINITY_PREFERRED))),
    OBJECT("podAntiAffinity", PARTS(LIST(AFFINITY_REQUIRED), LIST(AFFINITY_PREFERRED))),
    { 0 },
};

static const struct part pod_spec[] = {
    { "containers", JSON_ARRAY, container, true },
    { "initContainers", JSON_ARRAY, container, true },
    LIST("volumes"),
    LIST("tolerations"),
    LIST("imagePullSecrets"),
    LIST("schedulingGates"),
    OBJECT("nodeSelector", NULL),
    OBJECT("securityContext", security),
    OBJECT("affinity", affinity),
    { 0 },
};

static const struct part pod_template[] = {
    OBJECT("metadata", PARTS(OBJECT("labels", NULL), OBJECT("annotations", NULL))),
    OBJECT("spec", pod_spec),
    { 0 },
};

bool expect_object(const json_t *value, const struct path *at, const struct reader *reader)
{
    return !value || json_is_null(value) || json_is_object(value) ||
           reject(reader, at, "must be an object, not %s", tree_show(value));
}

bool expect_list(const json_t *value, const struct path *at, const struct reader *reader)
{
    return !value || json_is_null(value) || json_is_array(value) ||
           reject(reader, at, "must be a list, not %s", tree_show(value));
}

static bool expect_names(json_t *list, const struct path *at, const struct reader *reader)
{
    json_t *seen = json_object();
    bool good = true;
    array_each (item, list) {
        const json_t *value = tree_get(item, "name");
        const char *name = json_string_value(value);
        const struct path *name_at = PATH_KEY(PATH_INDEX(at, item_index), "name");
        if (!name || strlen(name) != json_string_length(value))
            good = reject(reader, name_at, "must be a name, not %s", tree_show(value));
        else if (json_object_get(seen, name))
            good = reject(reader, name_at, "%s is taken by an earlier one", tree_show(value));
        else
            json_object_set_nocheck(seen, name, json_true());
    }
    return good;
}

static bool expect_parts(const json_t *object, const struct part *parts, const struct path *at,
                         const struct reader *reader);

static bool expect_items(json_t *list, const struct part *part, const struct path *at,
                         const struct reader *reader)
{
    bool good = expect_list(list, at, reader);
    array_each (item, list)
        good &= expect_parts(item, part->parts, PATH_INDEX(at, item_index), reader);
    return good && (!part->named || expect_names(list, at, reader));
}

static bool expect_parts(const json_t *object, const struct part *parts, const struct path *at,
                         const struct reader *reader)
{
    if (!json_is_object(object))
        return expect_object(object, at, reader);
    bool good = true;
    for (const struct part *part = parts; part && part->key; part++) {
        json_t *value = json_object_get(object, part->key);
        const struct path *value_at = PATH_KEY(at, part->key);
        if (value && part->type == JSON_ARRAY)
            good &= expect_items(value, part, value_at, reader);
        else if (value)
            good &= expect_parts(value, part->parts, value_at, reader);
    }
    return good;
}

bool expect_pod_template(const json_t *template, const struct path *at, const struct reader *reader)
{
    return expect_parts(template, pod_template, at, reader);
}
