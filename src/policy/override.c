#include "policy/override.h"

#include "base/arena.h"
#include "json/tree.h"
#include "policy/fields.h"
#include "workload/job.h"
#include "workload/template.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Of a setting's id and value, as tree_bulk counts them. */
enum { BULK_PER_WEIGHT = 256 };

struct reading {
    int64_t version;
    struct list settings;
};

static struct setting *add_setting(struct reading *reading, struct setting setting)
{
    if (!setting.id || !setting.value || json_is_null(setting.value))
        return NULL;
    struct setting *copy = arena_make(struct setting);
    *copy = setting;
    copy->written = setting.value;
    copy->weight = 1 + (strlen(setting.id) + tree_bulk(setting.value)) / BULK_PER_WEIGHT;
    list_add(&reading->settings, copy);
    return copy;
}

struct setting *setting_of_member(const struct field *field, const char *member, json_t *value)
{
    return add_setting(&(struct reading){ 0 },
                       (struct setting){ field, member, member, .value = value });
}

static bool is_in_force(const struct reading *reading, const struct field *field)
{
    return field && field->since <= reading->version;
}

/* Whether it is no field, or another row's. */
static bool is_passed_over(const struct reading *reading, const struct field *field,
                           const char *member)
{
    switch (field_id(field)) {
    case FIELD_POD_REST:
        return text_among(member, KEYS("containers", "initContainers")) ||
               !is_open_to_overrides(member) || field_under(false, KEYS("spec", member));
    case FIELD_REST:
        return text_among(member, KEYS("name", "position")) ||
               is_in_force(reading, field_under(true, KEYS(member)));
    case FIELD_RESOURCES:
        return text_equal(member, "claims") && is_in_force(reading, &fields[FIELD_USED_CLAIMS]);
    case FIELD_JOB_REST:
        return text_among(member, KEYS("labels", "annotations"));
    default:
        return false;
    }
}

/* One member of a profile or a hook decides which others it may have, so two must not be mixed. */
static bool has_leaves(const struct field *field, const char *member, const json_t *value)
{
    return field_form(field) == FORM_LEAVES && json_is_object(value) &&
           !text_ends_with(member, "Profile") && field_id(field) != FIELD_LIFECYCLE;
}

static void add_member(struct reading *reading, const struct field *field, const char *member,
                       json_t *value)
{
    if (is_passed_over(reading, field, member))
        return;
    if (!has_leaves(field, member, value)) {
        add_setting(reading, (struct setting){ field, member, member, .value = value });
        return;
    }
    bool is_set = text_equal(member, "capabilities") && reading->version >= SINCE_CAPABILITY_SETS;
    const char *leaf = NULL;
    json_t *leaf_value = NULL;
    json_object_foreach (value, leaf, leaf_value)
        add_setting(reading, (struct setting){ field, text_format("%s.%s", member, leaf), member,
                                               leaf, leaf_value, .is_set = is_set });
}

static void add_item(struct reading *reading, const struct field *field, json_t *item)
{
    struct setting *setting =
        add_setting(reading, (struct setting){ field, field_item_id(field, item), .value = item });
    if (setting && field_id(field) == FIELD_MOUNTS && reading->version < SINCE_CLEAN_PATHS) {
        setting->id = plain_path(tree_text(item, "mountPath"));
        setting->as_spelt = true;
    }
    if (setting && field_id(field) == FIELD_ENV && tree_text(item, "join")) {
        setting->separator = tree_text(item, "join");
        setting->value = tree_draft(item);
        json_object_del(setting->value, "join");
    }
}

static void add_field(struct reading *reading, const struct field *field, json_t *value)
{
    const char *member = NULL;
    json_t *member_value = NULL;
    enum form form = field_form(field);
    switch (form) {
    case FORM_TERMS:
    case FORM_VALUE:
        if (form == FORM_VALUE || json_array_size(value) > 0)
            add_setting(reading, (struct setting){ field, "", .value = value });
        break;
    case FORM_ITEMS:
        array_each (item, value)
            add_item(reading, field, item);
        break;
    case FORM_MAP:
    case FORM_LEAVES:
    case FORM_REST:
        json_object_foreach (value, member, member_value)
            add_member(reading, field, member, member_value);
        break;
    }
}

static struct list settings_of(int64_t version, json_t *holder, enum field_id first,
                               enum field_id end)
{
    struct reading reading = { .version = version };
    for (enum field_id id = first; id < end; id++) {
        json_t *value = field_value(&fields[id], holder);
        if (value && is_in_force(&reading, &fields[id]))
            add_field(&reading, &fields[id], value);
    }
    return reading.settings;
}

static void add_containers(int64_t version, struct override *override, json_t *entries, bool init)
{
    array_each (entry, entries) {
        struct container_override *container = arena_make(struct container_override);
        const char *name = tree_text(entry, "name");
        container->written = entry;
        container->name = name || !init ? name : "";
        container->init = init;
        container->adds = init && tree_get(entry, "image") && !text_equal(name, "*");
        const char *position = tree_text(entry, "position");
        if (position && *position)
            container->position = text_equal(position, "First") ? POSITION_FIRST : POSITION_LAST;
        container->settings = settings_of(version, entry, FIRST_CONTAINER_FIELD, FIRST_JOB_FIELD);
        list_add(&override->containers, container);
    }
}

struct override *override_as_of(int64_t version, json_t *entry, const char *label)
{
    /* An entry is a Pod spec with the template's metadata beside its fields. */
    json_t *template = json_object();
    tree_put(template, KEYS("metadata"), tree_get(entry, "metadata"));
    tree_put(template, KEYS("spec"), entry);

    struct override *override = arena_make(struct override);
    override->label = label;
    override->written = entry;
    override->targets = targets_from(tree_get(entry, "targetJobs"));
    override->resolved_for = targets_from(tree_get(entry, "resolved", "roles"));
    override->settings = settings_of(version, template, 0, FIRST_CONTAINER_FIELD);
    override->job = settings_of(version, entry, FIRST_JOB_FIELD, FIELD_COUNT);
    add_containers(version, override, tree_get(entry, "containers"), false);
    add_containers(version, override, tree_get(entry, "initContainers"), true);
    return override;
}

struct override *override_from(json_t *entry, const char *label)
{
    return override_as_of(PLAN_VERSION, entry, label);
}

bool override_applies_to(const struct override *override, const struct role *role)
{
    return targets_include(&override->targets, role->name) &&
           targets_include(&override->resolved_for, role->name) &&
           !(override->only_where_it_trains && role->prepares) &&
           !(override->of_a_claim && override->targets.count == 0 && role->claims_by_name);
}

static int ignoring_case(const void *a, const void *b)
{
    return strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

struct list targets_from(json_t *target_jobs)
{
    struct list targets = { 0 };
    array_each (target, target_jobs) {
        const char *name =
            json_is_string(target) ? json_string_value(target) : tree_text(target, "name");
        list_add(&targets, name ? name : "");
    }
    list_sort(&targets, ignoring_case);
    return targets;
}

bool targets_include(const struct list *targets, const char *role)
{
    return targets->count == 0 ||
           bsearch(&role, targets->items, targets->count, sizeof *targets->items, ignoring_case);
}
