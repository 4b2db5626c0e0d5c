#include "policy/override.h"

#include "base/arena.h"
#include "base/syntax.h"
#include "json/tree.h"
#include "policy/fields.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Of a setting's id and value, as tree_bulk counts them. */
enum { BULK_PER_WEIGHT = 256 };

static void add_setting(struct list *settings, struct setting setting)
{
    if (!setting.id || !setting.value || json_is_null(setting.value))
        return;
    struct setting *copy = arena_make(struct setting);
    *copy = setting;
    copy->weight = 1 + (strlen(setting.id) + tree_bulk(setting.value)) / BULK_PER_WEIGHT;
    list_add(settings, copy);
}

/* A profile's type decides which other members it may have, so two profiles must not be mixed. */
static bool has_leaves(const char *member, const json_t *value)
{
    return json_is_object(value) && !text_ends_with(member, "Profile");
}

static void add_member(struct list *settings, const struct field *field, const char *member,
                       json_t *value)
{
    enum form form = field_form(field);
    if (form == FORM_REST &&
        (text_among(member, KEYS("name", "position")) || field_under(true, KEYS(member))))
        return;
    if (form != FORM_LEAVES || !has_leaves(member, value)) {
        add_setting(settings, (struct setting){ field, member, member, .value = value });
        return;
    }
    const char *leaf = NULL;
    json_t *leaf_value = NULL;
    json_object_foreach (value, leaf, leaf_value) {
        const char *id = text_format("%s.%s", member, leaf);
        add_setting(settings, (struct setting){ field, id, member, leaf, .value = leaf_value });
    }
}

static void add_field(struct list *settings, const struct field *field, json_t *value)
{
    const char *member = NULL;
    json_t *member_value = NULL;
    enum form form = field_form(field);
    switch (form) {
    case FORM_TERMS:
    case FORM_VALUE:
        if (form == FORM_VALUE || json_array_size(value) > 0)
            add_setting(settings, (struct setting){ field, "", .value = value });
        break;
    case FORM_ITEMS:
        array_each (item, value)
            add_setting(settings,
                        (struct setting){ field, field_item_id(field, item), .value = item });
        break;
    case FORM_MAP:
    case FORM_LEAVES:
    case FORM_REST:
        json_object_foreach (value, member, member_value)
            add_member(settings, field, member, member_value);
        break;
    }
}

static struct list settings_of(json_t *holder, enum field_id first, enum field_id end)
{
    struct list settings = { 0 };
    for (enum field_id id = first; id < end; id++) {
        json_t *value = field_value(&fields[id], holder);
        if (value)
            add_field(&settings, &fields[id], value);
    }
    return settings;
}

static void add_containers(struct override *override, json_t *entries, bool init)
{
    array_each (entry, entries) {
        struct container_override *container = arena_make(struct container_override);
        const char *name = tree_text(entry, "name");
        container->name = name || !init ? name : "";
        container->init = init;
        container->adds = init && tree_get(entry, "image") && !text_equal(name, "*");
        const char *position = tree_text(entry, "position");
        if (position && *position)
            container->position = text_equal(position, "First") ? POSITION_FIRST : POSITION_LAST;
        container->settings = settings_of(entry, FIRST_CONTAINER_FIELD, FIELD_COUNT);
        list_add(&override->containers, container);
    }
}

struct override *override_from(json_t *entry, const char *label)
{
    /* An entry is a Pod spec with the template's metadata beside its fields. */
    json_t *template = json_object();
    tree_put(template, KEYS("metadata"), tree_get(entry, "metadata"));
    tree_put(template, KEYS("spec"), entry);

    struct override *override = arena_make(struct override);
    override->label = label;
    override->targets = targets_from(tree_get(entry, "targetJobs"));
    override->settings = settings_of(template, 0, FIRST_CONTAINER_FIELD);
    add_containers(override, tree_get(entry, "containers"), false);
    add_containers(override, tree_get(entry, "initContainers"), true);
    return override;
}

typedef const char *key_path[COUNT_OF(fields->path)];

/* These three give NULL, or the rest of the path to what override_from passes over. */
static const char *unless(bool fits, const json_t *value)
{
    return fits || json_is_null(value) ? NULL : "";
}

static const char *lost_in_list(json_t *list, bool of_containers);

/* `depth` keys lead to `value`, from a pod template or a container. */
static const char *lost_under(json_t *value, bool of_container, key_path keys, size_t depth)
{
    const struct field *field = field_under(of_container, keys);
    if (!field)
        return unless(of_container, value);
    enum form form = field_form(field);
    if (!field->path[depth] && form == FORM_ITEMS)
        return lost_in_list(value, false);
    if (!field->path[depth])
        return unless(form == FORM_VALUE ||
                          (form == FORM_TERMS ? json_is_array(value) : json_is_object(value)),
                      value);
    json_t *member;
    json_object_foreach (value, keys[depth], member) {
        keys[depth + 1] = NULL;
        const char *rest = lost_under(member, of_container, keys, depth + 1);
        if (rest)
            return text_format(".%s%s", keys[depth], rest);
    }
    return unless(json_is_object(value), value);
}

static const char *lost_in_list(json_t *list, bool of_containers)
{
    array_each (item, list) {
        const char *rest = of_containers ? lost_under(item, true, (key_path){ NULL }, 0)
                                         : unless(json_is_object(item), item);
        if (rest)
            return text_format("[%zu]%s", item_index, rest);
    }
    return unless(json_is_array(list), list);
}

const char *override_unknown_member(json_t *entry)
{
    const char *key, *rest;
    json_t *value;
    json_object_foreach (entry, key, value) {
        if (text_equal(key, "targetJobs"))
            rest = unless(json_is_array(value), value);
        else if (text_among(key, KEYS("containers", "initContainers")))
            rest = lost_in_list(value, true);
        else if (text_equal(key, "metadata"))
            rest = lost_under(value, false, (key_path){ key }, 1);
        else
            rest = lost_under(value, false, (key_path){ "spec", key }, 2);
        if (rest)
            return text_printable(text_format("%s%s", key, rest), LONGEST_LABEL_KEY);
    }
    return !entry || json_is_null(entry) || json_is_object(entry) ? NULL : ".";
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
