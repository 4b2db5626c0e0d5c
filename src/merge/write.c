#include "json/tree.h"
#include "merge/stages.h"
#include "workload/env.h"
#include "workload/template.h"

bool slot_changes(const struct slot *slot)
{
    return slot->winner && !setting_values_equal(slot->setting, slot->present, slot->value);
}

static json_t *draft_of(struct ballot *ballot)
{
    if (ballot->result == ballot->original)
        ballot->result = tree_draft(ballot->original);
    return ballot->result;
}

void write_new_value(json_t *draft, const struct setting *setting, json_t *value)
{
    const struct field *field = setting->field;
    if (field_form(field) == FORM_ITEMS)
        json_array_append(tree_edit_array(draft, field->path), value);
    else if (setting->member)
        tree_put(tree_edit_object(draft, field->path), KEYS(setting->member, setting->leaf), value);
    else
        tree_put(draft, field->path, value);
}

/* kubectl apply matches mounts by their path as it is spelt, and would add the template's again. */
static json_t *replacement(const struct slot *slot)
{
    if (field_id(slot->setting->field) != FIELD_MOUNTS)
        return slot->value;
    json_t *mount = tree_draft(slot->value);
    tree_put(mount, KEYS("mountPath"), tree_get(slot->present, "mountPath"));
    return mount;
}

static void write_value(json_t *draft, const struct slot *slot)
{
    const struct field *field = slot->setting->field;
    if (field_form(field) == FORM_ITEMS && slot->present) {
        json_array_set(tree_edit_array(draft, field->path), slot->position, replacement(slot));
        return;
    }
    write_new_value(draft, slot->setting, slot->value);
    if (field->alias && tree_get(draft, field->path[0], field->alias))
        tree_put(draft, KEYS(field->path[0], field->alias), slot->value);
}

/* Of two envFrom entries that hold one key Kubernetes takes the later, and a default must lose. */
bool goes_first(const struct slot *slot)
{
    return field_id(slot->setting->field) == FIELD_ENV_FROM &&
           (slot->setting->first || source_is_default(slot->winner->entry->source));
}

/* Unlike a shell, Kubernetes has no earlier value to put there, unless envFrom gives one. */
static void warn_of_self_reference(const struct ballot *container, const struct slot *slot)
{
    if (slot->present || json_array_size(tree_get(container->result, "envFrom")) == 0)
        slot_report(container, slot, slot->winner->entry, FAULT("selfReference", .warning = true),
                    "%s refers to $(%s) itself, which gives neither the value that it replaces nor "
                    "the image's; write the whole value",
                    entry_name(slot->winner->entry), slot->setting->id);
}

static void warn_of_late_reference(const struct ballot *container, const struct slot *slot,
                                   const struct table *earlier, const struct table *all)
{
    const struct container_place place = place_of(container);
    /* With a runtime, new variables are added when the controller's are there already. */
    bool precedes_controller = !place.job->runtime || slot->present || slot->winner->entry->native;
    struct list names = env_references(slot->value);
    list_each (const char, name, &names) {
        if (table_get(earlier, name))
            continue;
        if (text_equal(name, slot->setting->id))
            warn_of_self_reference(container, slot);
        else if (table_get(all, name) || (precedes_controller && controller_sets(&place, name)))
            slot_report(container, slot, slot->winner->entry,
                        FAULT("lateReference", .warning = true),
                        "%s refers to $(%s), which is set later and so stays unexpanded",
                        entry_name(slot->winner->entry), name);
    }
}

static bool any_change_refers(const struct table *slots)
{
    list_each (const struct slot, slot, &slots->values)
        if (slot_changes(slot) && env_references(slot->value).count > 0)
            return true;
    return false;
}

static void warn_of_late_references(const struct ballot *container)
{
    const struct table *slots = &container->slots[FIELD_ENV];
    if (!any_change_refers(slots))
        return;
    json_t *env = tree_get(container->result, "env");
    const struct table all = items_by_name(env);
    struct table earlier = { 0 };
    array_each (entry, env) {
        const char *name = tree_text(entry, "name");
        const struct slot *slot = table_get(slots, name);
        if (slot && slot->value == entry && slot_changes(slot))
            warn_of_late_reference(container, slot, &earlier, &all);
        if (name)
            table_put(&earlier, name, entry);
    }
}

void write_winners(struct ballot *ballot)
{
    struct list new_variables = { 0 };
    size_t put_first = 0;
    for (enum field_id id = 0; id < FIELD_COUNT; id++) {
        list_each (const struct slot, slot, &ballot->slots[id].values) {
            if (!slot_changes(slot))
                continue;
            if (id == FIELD_ENV && !slot->present)
                list_add(&new_variables, slot->value);
            else if (!slot->present && goes_first(slot))
                json_array_insert(tree_edit_array(draft_of(ballot), fields[id].path), put_first++,
                                  slot->value);
            else
                write_value(draft_of(ballot), slot);
        }
    }
    if (new_variables.count > 0) {
        json_t *draft = draft_of(ballot);
        tree_put(draft, KEYS("env"), env_with(tree_get(draft, "env"), &new_variables));
    }
    warn_of_late_references(ballot);
}
