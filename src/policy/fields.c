#include "policy/fields.h"

#include "base/syntax.h"
#include "json/tree.h"
#include "schema/shape_table.h"
#include "schema/shapes.h"
#include "workload/job_values.h"
#include "workload/template.h"

#include <pthread.h>

static const char *by_mount_path(const json_t *item)
{
    return clean_path(tree_text(item, "mountPath"));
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

static bool is_default_dns(const json_t *value, const json_t *holder)
{
    (void)holder;
    return text_equal(json_string_value(value), "ClusterFirst");
}

static bool is_default_pull_policy(const json_t *value, const json_t *container)
{
    return text_equal(json_string_value(value), default_pull_policy(tree_text(container, "image")));
}

#define FIELD_ROW(id, ...) [id] = { .path = __VA_ARGS__ },
const struct field fields[FIELD_COUNT] = { FIELD_ROWS(FIELD_ROW) };

static struct field_type {
    const struct shape *shape;
    enum form form;
} types[FIELD_COUNT];

static const struct shape job_holder = { MEMBERS(MAY(job, &job_values_shape)) };

static void find_types(void)
{
    static const enum form forms[] = { [SHAPE_MAP] = FORM_MAP, [SHAPE_OBJECT] = FORM_LEAVES };
    for (enum field_id id = 0; id < FIELD_COUNT; id++) {
        const struct shape *shape = id < FIRST_CONTAINER_FIELD ? &pod_template_shape
                                    : id < FIRST_JOB_FIELD     ? &container_shape
                                                               : &job_holder;
        for (const char *const *key = fields[id].path; *key; key++)
            shape = shape_inside(shape, *key);
        enum form usual = shape_lists_objects(shape) ? FORM_ITEMS : forms[shape->type];
        types[id] = (struct field_type){ shape, fields[id].form ? fields[id].form : usual };
    }
}

static const struct field_type *type_of(const struct field *field)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_types);
    return &types[field_id(field)];
}

/* The controllers decide these, or they differ from Pod to Pod. */
bool is_open_to_overrides(const char *member)
{
    return shape_member(&pod_spec_shape, member) &&
           !text_among(member, KEYS("nodeName", "hostname", "subdomain", "ephemeralContainers",
                                    "restartPolicy"));
}

static bool is_named(const struct field *field, size_t depth, const char *key)
{
    const char *name = field->path[depth];
    return name && ((*name == *key && strcmp(name, key) == 0) ||
                    (field->alias && !field->path[depth + 1] && strcmp(field->alias, key) == 0));
}

const struct field *field_under(bool of_container, const char *const *keys)
{
    enum field_id end = of_container ? FIELD_REST : FIELD_POD_REST;
    for (enum field_id id = of_container ? FIRST_CONTAINER_FIELD : 0; id < end; id++) {
        size_t depth = 0;
        while (keys[depth] && is_named(&fields[id], depth, keys[depth]))
            depth++;
        if (!keys[depth])
            return &fields[id];
    }
    return NULL;
}

enum form field_form(const struct field *field)
{
    return type_of(field)->form;
}

bool field_is_placement(const struct field *field)
{
    return field->placement;
}

json_t *field_value(const struct field *field, const json_t *holder)
{
    json_t *value = tree_at(holder, field->path);
    if (field->alias && json_string_length(value) == 0)
        return tree_get(holder, field->path[0], field->alias);
    return value;
}

const char *field_item_id(const struct field *field, json_t *item)
{
    if (!json_is_object(item))
        return NULL;
    return field->identity ? field->identity(item) : shape_item_id(type_of(field)->shape, item);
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
    if (field_form(field) == FORM_MAP || field->identity || type_of(field)->shape->merge_keys)
        return text_format("%s[%s]", field_name(field), id);
    const char *name = field_name(field);
    return setting->member ? text_format("%s%s%s", name, *name ? "." : "", id) : name;
}

const struct shape *setting_shape(const struct setting *setting)
{
    const struct shape *shape = type_of(setting->field)->shape;
    if (field_form(setting->field) == FORM_ITEMS)
        shape = shape->item;
    if (setting->member)
        shape = shape_inside(shape, setting->member);
    return setting->leaf ? shape_inside(shape, setting->leaf) : shape;
}

/* Items of one identity may still spell it differently: "/data" and "/data/". */
static json_t *without_path(json_t *mount)
{
    json_t *rest = tree_draft(mount);
    json_object_del(rest, "mountPath");
    return rest;
}

static json_t *as_a_set(json_t *list)
{
    json_t *set = json_object();
    array_each (item, list)
        json_object_set_nocheck(set, tree_dump(item), json_true());
    return set;
}

bool setting_values_equal(const struct setting *setting, json_t *a, json_t *b)
{
    if (tree_equal(a, b))
        return true;
    if (field_form(setting->field) == FORM_ITEMS && (!a || !b))
        return false;
    if (setting->is_set && json_is_array(a) && json_is_array(b))
        return tree_equal(as_a_set(a), as_a_set(b));
    if (field_id(setting->field) == FIELD_MOUNTS)
        return shape_equal(setting_shape(setting), without_path(a), without_path(b));
    return shape_equal(setting_shape(setting), a, b);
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
