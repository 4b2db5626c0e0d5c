/* fields.h: the table of what a PodSpecOverride may set, and what counts as one value of each. */
#pragma once
#include "policy/override.h"
#include "schema/shape.h"

enum form {
    FORM_VALUE,  /* the field is one value */
    FORM_MAP,    /* each key is */
    FORM_LEAVES, /* each leaf is, up to two keys down */
    FORM_ITEMS,  /* each item of a list is; two of one identity compete */
    FORM_TERMS,  /* node selector terms: every source narrows them */
    FORM_REST,   /* each member of an added init container that has no row of its own */
};

/* The Pod's rows come first. Within each half, a row is decided after those above it. */
enum field_id {
    FIELD_LABELS,
    FIELD_ANNOTATIONS,
    FIELD_SERVICE_ACCOUNT,
    FIELD_PRIORITY_CLASS,
    FIELD_RUNTIME_CLASS,
    FIELD_SCHEDULER,
    FIELD_GRACE_PERIOD,
    FIELD_HOST_IPC,
    FIELD_NODE_SELECTOR,
    FIELD_POD_SECURITY,
    FIELD_VOLUMES,
    FIELD_TOLERATIONS,
    FIELD_PULL_SECRETS,
    FIELD_GATES,
    FIELD_NODE_REQUIRED,
    FIELD_NODE_PREFERRED,
    FIELD_POD_REQUIRED,
    FIELD_POD_PREFERRED,
    FIELD_ANTI_REQUIRED,
    FIELD_ANTI_PREFERRED,

    FIELD_IMAGE,
    FIELD_PULL_POLICY,
    FIELD_COMMAND,
    FIELD_ARGS,
    FIELD_WORKING_DIR,
    FIELD_RESTART_POLICY,
    FIELD_ENV,
    FIELD_ENV_FROM,
    FIELD_MOUNTS,
    FIELD_RESOURCES,
    FIELD_SECURITY,
    FIELD_REST,

    FIELD_COUNT,
    FIRST_CONTAINER_FIELD = FIELD_IMAGE,
};

struct field {
    const char *path[6]; /* in a pod template or a container; ends with NULL */
    enum form form;
    const char *alias; /* an older name for the last key */
    /* For items. Without it, an item's identity is all of it, so that the list is a union. */
    const char *(*identity)(const json_t *item);
    /* Whether `value` is what the API server fills in, for `holder`, on a built-in kind. */
    bool (*is_server_default)(const json_t *value, const json_t *holder);
};

extern const struct field fields[FIELD_COUNT];

static inline enum field_id field_id(const struct field *field)
{
    return (enum field_id)(field - fields);
}

enum form field_form(const struct field *field);

/* Whether an update may change it while the job is suspended. */
bool field_is_placement(const struct field *field);

/* The field's value in a pod template or a container, under either name. */
json_t *field_value(const struct field *field, const json_t *holder);

/* The id that a setting for this item would have; NULL if the item lacks what identifies it. */
const char *field_item_id(const struct field *field, json_t *item);

/* "nodeSelector", "metadata.labels" */
const char *field_name(const struct field *field);

/* "env[RANK]", "resources.limits.cpu" */
const char *setting_name(const struct setting *setting);

/* Whether two values for this setting mean the same. NULL is absent. */
bool setting_values_equal(const struct setting *setting, json_t *a, json_t *b);

/* What to show a person of a value: of a variable, for one, only what it is set to. */
json_t *setting_shown(const struct setting *setting, json_t *value);
