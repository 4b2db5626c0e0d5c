/* fields.h: the table of what a PodSpecOverride may set, and what counts as one value of each. */
#pragma once
#include "policy/override.h"
#include "policy/version.h"
#include "schema/shape.h"

enum form {
    FORM_VALUE,  /* the field is one value */
    FORM_MAP,    /* each key is */
    FORM_LEAVES, /* each leaf is, up to two keys down */
    FORM_ITEMS,  /* each item of a list is; two of one identity compete */
    FORM_TERMS,  /* node selector terms: every source narrows them */
    FORM_REST,   /* each member that has no row of its own is */
};

/* A row is an id, a path, and whatever of struct field is not as usual. The Pod's rows come first,
 * then a container's, then the job's own. A row is decided after those above it. */
/* clang-format off */
#define FIELD_ROWS(ROW) \
    ROW(FIELD_LABELS,          { "metadata", "labels" }, .placement = true) \
    ROW(FIELD_ANNOTATIONS,     { "metadata", "annotations" }, .placement = true) \
    ROW(FIELD_SERVICE_ACCOUNT, { "spec", "serviceAccountName" }, .alias = "serviceAccount") \
    ROW(FIELD_PRIORITY_CLASS,  { "spec", "priorityClassName" }) \
    ROW(FIELD_SCHEDULER,       { "spec", "schedulerName" }, \
                               .is_server_default = is_default_scheduler) \
    ROW(FIELD_GRACE_PERIOD,    { "spec", "terminationGracePeriodSeconds" }, \
                               .is_server_default = is_default_grace_period) \
    ROW(FIELD_DNS_POLICY,      { "spec", "dnsPolicy" }, .is_server_default = is_default_dns) \
    ROW(FIELD_DNS_CONFIG,      { "spec", "dnsConfig" }) \
    ROW(FIELD_HOST_ALIASES,    { "spec", "hostAliases" }) \
    ROW(FIELD_POD_RESOURCES,   { "spec", "resources" }) \
    ROW(FIELD_OVERHEAD,        { "spec", "overhead" }) \
    ROW(FIELD_DEVICE_CLAIMS,   { "spec", "resourceClaims" }) \
    ROW(FIELD_READINESS_GATES, { "spec", "readinessGates" }) \
    ROW(FIELD_SPREAD,          { "spec", "topologySpreadConstraints" }) \
    ROW(FIELD_NODE_SELECTOR,   { "spec", "nodeSelector" }, .placement = true) \
    ROW(FIELD_POD_SECURITY,    { "spec", "securityContext" }) \
    ROW(FIELD_VOLUMES,         { "spec", "volumes" }) \
    ROW(FIELD_TOLERATIONS,     { "spec", "tolerations" }, .placement = true, .identity = by_taint) \
    ROW(FIELD_PULL_SECRETS,    { "spec", "imagePullSecrets" }) \
    ROW(FIELD_GATES,           { "spec", "schedulingGates" }, .placement = true) \
    ROW(FIELD_NODE_REQUIRED,   { "spec", "affinity", "nodeAffinity", AFFINITY_REQUIRED, \
                                 "nodeSelectorTerms" }, .placement = true, .form = FORM_TERMS) \
    ROW(FIELD_NODE_PREFERRED,  { "spec", "affinity", "nodeAffinity", AFFINITY_PREFERRED }, \
                               .placement = true) \
    ROW(FIELD_POD_REQUIRED,    { "spec", "affinity", "podAffinity", AFFINITY_REQUIRED }, \
                               .placement = true) \
    ROW(FIELD_POD_PREFERRED,   { "spec", "affinity", "podAffinity", AFFINITY_PREFERRED }, \
                               .placement = true) \
    ROW(FIELD_ANTI_REQUIRED,   { "spec", "affinity", "podAntiAffinity", AFFINITY_REQUIRED }, \
                               .placement = true) \
    ROW(FIELD_ANTI_PREFERRED,  { "spec", "affinity", "podAntiAffinity", AFFINITY_PREFERRED }, \
                               .placement = true) \
    ROW(FIELD_POD_REST,        { "spec" }, .form = FORM_REST) \
    \
    ROW(FIELD_IMAGE,           { "image" }) \
    ROW(FIELD_PULL_POLICY,     { "imagePullPolicy" }, .is_server_default = is_default_pull_policy) \
    ROW(FIELD_COMMAND,         { "command" }) \
    ROW(FIELD_ARGS,            { "args" }) \
    ROW(FIELD_RESTART_POLICY,  { "restartPolicy" }) \
    ROW(FIELD_ENV,             { "env" }) \
    ROW(FIELD_ENV_FROM,        { "envFrom" }) \
    ROW(FIELD_MOUNTS,          { "volumeMounts" }, .identity = by_mount_path) \
    ROW(FIELD_RESOURCES,       { "resources" }) \
    ROW(FIELD_USED_CLAIMS,     { "resources", "claims" }, .since = SINCE_EVERY_FIELD) \
    ROW(FIELD_SECURITY,        { "securityContext" }) \
    ROW(FIELD_PORTS,           { "ports" }, .since = SINCE_EVERY_FIELD) \
    ROW(FIELD_BLOCK_DEVICES,   { "volumeDevices" }, .since = SINCE_EVERY_FIELD) \
    ROW(FIELD_LIFECYCLE,       { "lifecycle" }, .since = SINCE_EVERY_FIELD) \
    ROW(FIELD_REST,            { NULL }, .form = FORM_REST) \
    \
    ROW(FIELD_JOB_LABELS,      { "job", "labels" }) \
    ROW(FIELD_JOB_ANNOTATIONS, { "job", "annotations" }) \
    ROW(FIELD_JOB_REST,        { "job" }, .form = FORM_REST)

#define FIELD_ID(id, ...) id,
enum field_id {
    FIELD_ROWS(FIELD_ID) FIELD_COUNT,
    FIRST_CONTAINER_FIELD = FIELD_IMAGE,
    FIRST_JOB_FIELD = FIELD_JOB_LABELS,
};
/* clang-format on */

struct field {
    const char *path[6]; /* in a pod template, a container or an entry; ends with NULL */
    enum form form;      /* only where the schema does not give it; read it through field_form */
    bool placement;
    const char *alias; /* an older name for the last key */
    int64_t since;     /* under an older plan it has no row, and is one value */
    /* For items that the schema's merge keys do not tell apart. */
    const char *(*identity)(const json_t *item);
    /* Whether `value` is what the API server fills in, for `holder`, on a built-in kind. */
    bool (*is_server_default)(const json_t *value, const json_t *holder);
};

extern const struct field fields[FIELD_COUNT];

static inline enum field_id field_id(const struct field *field)
{
    return (enum field_id)(field - fields);
}

/* Whether an override may set this member of a Pod's spec. */
bool is_open_to_overrides(const char *member);

/* The first row whose path starts with these keys, under either name; NULL if there is none. */
const struct field *field_under(bool of_container, const char *const *keys);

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

const struct shape *setting_shape(const struct setting *setting);

/* Whether two values for this setting mean the same. NULL is absent. */
bool setting_values_equal(const struct setting *setting, json_t *a, json_t *b);

/* What to show a person of a value: of a variable, for one, only what it is set to. */
json_t *setting_shown(const struct setting *setting, json_t *value);
