#include "policy/fields.h"

#include "base/syntax.h"
#include "schema/shapes.h"
#include "workload/template.h"
#include "json/tree.h"

#include <string.h>

static const char *by_name(const json_t *item)
{
    return tree_text(item, "name");
}

static const char *by_mount_path(const json_t *item)
{
    return plain_path(tree_text(item, "mountPath"));
}

/* As a taint is written, "key=value:effect", with no "=" for Exists. */
static const char *by_taint(const json_t *item)
{
    const char *key = tree_text(item, "key");
    const char *comparison = tree_text(item, "operator");
    const char *value = tree_text(item, "value");
    const char *effect = tree_text(item, "effect");
    struct buffer id = { 0 };
    buffer_add(&id, key ? key : "");
    if (!comparison || !*comparison || text_equal(comparison, "Equal"))
        buffer_add(&id, "=");
    else if (!text_equal(comparison, "Exists"))
        buffer_format(&id, " %s ", comparison);
    buffer_add(&id, value ? value : "");
    buffer_add(&id, effect && *effect ? ":" : "");
    buffer_add(&id, effect ? effect : "");
    return id.bytes;
}

static bool is_default_scheduler(const json_t *value, const json_t *holder)
{
    (void)holder;
    return text_equal(json_string_value(value), "default-scheduler");
}

static bool is_default_grace_period(const json_t *value, const json_t *holder)
{
    (void)holder;
    return json_integer_value(value) == 30;
}

static bool is_default_pull_policy(const json_t *value, const json_t *container)
{
    return text_equal(json_string_value(value), default_pull_policy(tree_text(container, "image")));
}

/* clang-format off */
const struct field fields[FIELD_COUNT] = {
    [FIELD_LABELS]          = { { "metadata", "labels" },          .form = FORM_MAP },
    [FIELD_ANNOTATIONS]     = { { "metadata", "annotations" },     .form = FORM_MAP },
    [FIELD_SERVICE_ACCOUNT] = { { "spec", "serviceAccountName" },  .alias = "serviceAccount" },
    [FIELD_PRIORITY_CLASS]  = { { "spec", "priorityClassName" },   .form = FORM_VALUE },
    [FIELD_RUNTIME_CLASS]   = { { "spec", "runtimeClassName" },    .form = FORM_VALUE },
    [FIELD_SCHEDULER]       = { { "spec", "schedulerName" },
                                .is_server_default = is_default_scheduler },
    [FIELD_GRACE_PERIOD]    = { { "spec", "terminationGracePeriodSeconds" },
                                .is_server_default = is_default_grace_period },
    [FIELD_HOST_IPC]        = { { "spec", "hostIPC" },             .form = FORM_VALUE },
    [FIELD_NODE_SELECTOR]   = { { "spec", "nodeSelector" },        .form = FORM_MAP },
    [FIELD_POD_SECURITY]    = { { "spec", "securityContext" },     .form = FORM_LEAVES },
    [FIELD_VOLUMES]         = { { "spec", "volumes" },          FORM_ITEMS, .identity = by_name },
    [FIELD_TOLERATIONS]     = { { "spec", "tolerations" },      FORM_ITEMS, .identity = by_taint },
    [FIELD_PULL_SECRETS]    = { { "spec", "imagePullSecrets" }, FORM_ITEMS, .identity = by_name },
    [FIELD_GATES]           = { { "spec", "schedulingGates" },  FORM_ITEMS, .identity = by_name },
    [FIELD_NODE_REQUIRED]   = { { "spec", "affinity", "nodeAffinity", AFFINITY_REQUIRED,
                                  "nodeSelectorTerms" },           .form = FORM_TERMS },
    [FIELD_NODE_PREFERRED]  = { { "spec", "affinity", "nodeAffinity", AFFINITY_PREFERRED },
                                .form = FORM_ITEMS },
    [FIELD_POD_REQUIRED]    = { { "spec", "affinity", "podAffinity", AFFINITY_REQUIRED },
                                .form = FORM_ITEMS },
    [FIELD_POD_PREFERRED]   = { { "spec", "affinity", "podAffinity", AFFINITY_PREFERRED },
                                .form = FORM_ITEMS },
    [FIELD_ANTI_REQUIRED]   = { { "spec", "affinity", "podAntiAffinity", AFFINITY_REQUIRED },
                                .form = FORM_ITEMS },
    [FIELD_ANTI_PREFERRED]  = { { "spec", "affinity", "podAntiAffinity", AFFINITY_PREFERRED },
                                .form = FORM_ITEMS },

    [FIELD_IMAGE]           = { { "image" },           .form = FORM_VALUE },
    [FIELD_PULL_POLICY]     = { { "imagePullPolicy" }, .is_server_default = is_default_pull_policy },
    [FIELD_COMMAND]         = { { "command" },         .form = FORM_VALUE },
    [FIELD_ARGS]            = { { "args" },            .form = FORM_VALUE },
    [FIELD_WORKING_DIR]     = { { "workingDir" },      .form = FORM_VALUE },
    [FIELD_RESTART_POLICY]  = { { "restartPolicy" },   .form = FORM_VALUE },
    [FIELD_ENV]             = { { "env" },             FORM_ITEMS, .identity = by_name },
    [FIELD_ENV_FROM]        = { { "envFrom" },         .form = FORM_ITEMS },
    [FIELD_MOUNTS]          = { { "volumeMounts" },    FORM_ITEMS, .identity = by_mount_path },
    [FIELD_RESOURCES]       = { { "resources" },       .form = FORM_LEAVES },
    [FIELD_SECURITY]        = { { "securityContext" }, .form = FORM_LEAVES },
    [FIELD_REST]            = { { NULL },              .form = FORM_REST },
};
/* clang-format on */

enum form field_form(const struct field *field)
{
    return field->form;
}

bool field_is_placement(const struct field *field)
{
    return text_equal(field->path[0], "metadata") ||
           text_among(field->path[1], KEYS(PLACEMENT_KEYS));
}

json_t *field_value(const struct field *field, const json_t *holder)
{
    json_t *value = tree_at(holder, field->path);
    if (field->alias && json_string_length(value) == 0)
        return tree_get(holder, field->path[0], field->alias);
    return value;
}

/* The shape of the field's value, or of one item of it. */
static const struct shape *shape_of(const struct field *field)
{
    const struct shape *shape =
        field_id(field) < FIRST_CONTAINER_FIELD ? &pod_template_shape : &container_shape;
    for (const char *const *key = field->path; shape && *key; key++)
        shape = shape_inside(shape, *key);
    return shape && field->form == FORM_ITEMS ? shape_inside(shape, NULL) : shape;
}

const char *field_item_id(const struct field *field, json_t *item)
{
    if (!json_is_object(item))
        return NULL;
    return field->identity ? field->identity(item) : shape_fingerprint(shape_of(field), item);
}

const char *field_name(const struct field *field)
{
    struct buffer name = { 0 };
    for (const char *const *key = field->path + text_equal(field->path[0], "spec"); *key; key++)
        buffer_format(&name, "%s%s", name.length ? "." : "", *key);
    return buffer_text(&name);
}

const char *setting_name(const struct setting *setting)
{
    const struct field *field = setting->field;
    const char *id = text_printable(setting->id, LONGEST_LABEL_KEY);
    if (field->form == FORM_MAP || field->identity)
        return text_format("%s[%s]", field_name(field), id);
    if (field->form == FORM_LEAVES)
        return text_format("%s.%s", field_name(field), id);
    return field->form == FORM_REST ? id : field_name(field);
}

/* Items of one identity may still spell it differently: "/data" and "/data/". */
static json_t *with_plain_mount_path(json_t *mount)
{
    if (!text_ends_with(tree_text(mount, "mountPath"), "/"))
        return mount;
    json_t *plain = tree_draft(mount);
    tree_put(plain, KEYS("mountPath"), json_string(by_mount_path(mount)));
    return plain;
}

bool setting_values_equal(const struct setting *setting, json_t *a, json_t *b)
{
    const struct field *field = setting->field;
    if (tree_equal(a, b))
        return true;
    if (field->form == FORM_MAP || (field->form == FORM_ITEMS && (!a || !b)))
        return false;
    if (field_id(field) == FIELD_MOUNTS) {
        a = with_plain_mount_path(a);
        b = with_plain_mount_path(b);
    }
    const struct shape *shape = shape_of(field);
    if (shape && setting->member)
        shape = shape_inside(shape, setting->member);
    if (shape && setting->leaf)
        shape = shape_inside(shape, setting->leaf);
    return shape_equal(shape, a, b);
}

json_t *setting_shown(const struct setting *setting, json_t *value)
{
    enum field_id id = field_id(setting->field);
    if (!value || (id != FIELD_ENV && id != FIELD_VOLUMES && id != FIELD_MOUNTS))
        return value;
    if (id == FIELD_ENV && !tree_get(value, "valueFrom"))
        return tree_get(value, "value") ? tree_get(value, "value") : json_string("");
    json_t *rest = tree_draft(value);
    json_object_del(rest, id == FIELD_MOUNTS ? "mountPath" : "name");
    return rest;
}
