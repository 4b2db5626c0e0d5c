/* What conditions and variables find in a job, and the record of it. */
#include "base/arena.h"
#include "base/quantity.h"
#include "base/work.h"
#include "compose/resolution.h"
#include "json/tree.h"
#include "policy/condition.h"
#include "policy/variables.h"
#include "workload/main_container.h"

/* A condition or a $(main.…), and what it came to for one role. */
struct observation {
    size_t role;
    const struct item *item; /* for a condition */
    bool held;
    const char *variable, *value;
};

const struct role *role_as_read(const struct resolution *resolution, const struct role *role)
{
    return resolution->base ? resolution->base->roles.items[role->position] : role;
}

/* One note serves all the roles that it is true of. */
static void add_note(struct table *notes, json_t *note, const struct role *role)
{
    const char *key = tree_dump(note);
    if (!table_get(notes, key))
        table_put(notes, key, note);
    note = table_get(notes, key);
    if (role && !tree_has_text(tree_get(note, "roles"), role->name))
        json_array_append_new(tree_edit_array(note, KEYS("roles")), json_string(role->name));
}

void note_entry(struct resolution *resolution, const char *title, const struct role *role,
                bool applied, const char *reason)
{
    if (resolution->composition->explain)
        add_note(&resolution->notes,
                 json_pack("{s:s, s:b, s:s}", "entry", title, "applied", applied, "reason", reason),
                 role);
}

void note_loss(struct resolution *resolution, const char *title, const struct role *role,
               const char *field, const char *reason)
{
    if (resolution->composition->explain)
        add_note(&resolution->notes,
                 json_pack("{s:s, s:s*, s:b, s:s}", "entry", title, "field", field, "applied",
                           false, "reason", reason),
                 role);
}

bool observe_condition(struct resolution *resolution, const struct item *item,
                       const struct role *role)
{
    struct buffer why = { 0 };
    bool held = condition_holds(tree_get(item->document, "when"), resolution->base,
                                role_as_read(resolution, role), &resolution->work_left,
                                resolution->composition->explain ? &why : NULL);
    list_add(&resolution->observations,
             arena_of(struct observation, role->position, item, .held = held));
    note_entry(resolution, item->title, role, held, buffer_text(&why));
    return held;
}

/* An empty one would make "/data/$(job.labels.project)" every project's folder. */
static const char *text_unless_empty(const json_t *value)
{
    return *tree_whole_text(value) ? tree_whole_text(value) : NULL;
}

/* A quantity has one spelling here, since the API server may respell it between two passes. */
static const char *main_value(const struct kind *kind, const struct role *role,
                              const char *variable)
{
    const json_t *main = main_container(kind, role->template);
    struct quantity limit;
    if (!text_starts_with(variable, VARIABLE_LIMIT))
        return text_unless_empty(tree_get(main, "image"));
    return quantity_read(tree_get(main, "resources", "limits", variable + strlen(VARIABLE_LIMIT)),
                         &limit)
               ? quantity_text(limit)
               : NULL;
}

struct place_of_use {
    struct resolution *resolution;
    const struct role *role;
};

static const char *job_value(struct resolution *resolution, const char *variable)
{
    const struct composition *composition = resolution->composition;
    const struct subject *subject = composition->subject;
    if (text_starts_with(variable, VARIABLE_LABEL))
        return text_unless_empty(tree_get(subject->labels, variable + strlen(VARIABLE_LABEL)));
    if (!text_equal(variable, "job.name"))
        return text_equal(variable, "job.kind") ? subject->kind : subject->namespace;
    resolution->uses_name |= composition->name != NULL;
    return composition->name;
}

static const char *value_of(void *context, const char *variable)
{
    struct resolution *resolution = ((const struct place_of_use *)context)->resolution;
    const struct role *role = ((const struct place_of_use *)context)->role;
    const char *value = NULL;
    if (text_equal(variable, "job.role")) {
        value = text_lower(role->name);
    } else if (text_starts_with(variable, "job.")) {
        value = job_value(resolution, variable);
        role = NULL;
    } else {
        role = role_as_read(resolution, role);
        spend(&resolution->work_left,
              WORK_OF_A_LOOK * json_array_size(tree_get(role->template, "spec", "containers")));
        value = resolution->work_left ? main_value(resolution->base->kind, role, variable) : NULL;
        list_add(&resolution->observations, arena_of(struct observation, role->position,
                                                     .variable = variable, .value = value));
    }
    if (resolution->composition->explain)
        add_note(&resolution->variables,
                 json_pack("{s:s, s:s*}", "variable", variable, "value", value), role);
    return value;
}

json_t *fill_in(struct resolution *resolution, const struct role *role, json_t *value,
                const struct shape *shape, const char **cause)
{
    struct filling filling = { value_of, &(struct place_of_use){ resolution, role },
                               .work_left = &resolution->work_left };
    json_t *filled = variables_fill(&filling, value);
    struct faults faults = { 0 };
    *cause = filling.cause;
    if (!filled || filled == value ||
        shape_check(
            shape, filled, NULL,
            &(struct reader){ .faults = &faults, .origin = "with its variables filled in" }))
        return filled;
    *cause = ((const struct fault *)faults.refusals.items[0])->text;
    return NULL;
}

static bool still_holds(const struct observation *seen, const struct job *merged, size_t *work_left)
{
    const struct role *role = merged->roles.items[seen->role];
    if (seen->item)
        return seen->held == condition_holds(tree_get(seen->item->document, "when"), merged, role,
                                             work_left, NULL);
    const char *value = main_value(merged->kind, role, seen->variable);
    return value == seen->value || text_equal(value, seen->value);
}

void check_resolution(struct resolution *resolution, const struct job *merged,
                      struct faults *faults)
{
    size_t work_left = RESOLVE_MAX_WORK;
    list_each (const struct observation, seen, &resolution->observations) {
        if (!resolution->work_left || still_holds(seen, merged, &work_left))
            continue;
        const char *what = seen->item ? text_format("the condition of %s", seen->item->title)
                                      : text_format("$(%s)", seen->variable);
        report(
            faults,
            FAULT("circular", .role = ((const struct role *)merged->roles.items[seen->role])->name,
                  .source = what),
            "an entry with a `when` or a $(main.…) changes what %s reads, by way of another value",
            what);
    }
}

bool resolution_uses_name(const struct resolution *resolution)
{
    return resolution && resolution->uses_name;
}

static json_t *array_of(const struct list *notes)
{
    json_t *array = json_array();
    list_each (json_t, note, notes)
        json_array_append(array, note);
    return array;
}

static const char *variable_text(const void *variable)
{
    return tree_dump(variable);
}

void explain_resolution(const struct resolution *resolution, json_t *explanation)
{
    static const struct resolution none;
    resolution = resolution ? resolution : &none;
    struct list variables = { 0 };
    list_add_all(&variables, &resolution->variables.values);
    list_sort_by_text(&variables, NULL, variable_text);
    json_object_set(explanation, "entries", array_of(&resolution->notes.values));
    json_object_set(explanation, "variables", array_of(&variables));
}
