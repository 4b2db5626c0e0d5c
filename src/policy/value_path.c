#include "policy/value_path.h"

#include "base/arena.h"
#include "base/syntax.h"
#include "base/work.h"
#include "json/tree.h"
#include "policy/fields.h"
#include "policy/pattern.h"
#include "policy/variables.h"
#include "schema/shape_parts.h"
#include "workload/job_values.h"
#include "workload/names.h"
#include "workload/template.h"

struct step {
    const char *name; /* in brackets, a pattern */
    bool bracketed;
    const struct shape *from;
};

static const struct shape job_shape = {
    MEMBERS(MAY(name, &text_shape), MAY(namespace, &text_shape), MAY(kind, &text_shape),
            MAY(metadata, &any_shape), MAY(spec, &any_shape)),
    .extends = &job_values_shape,
};

static const struct shape top_shape = {
    MEMBERS(MAY(metadata, &template_metadata_shape), MAY(job, &job_shape)),
    .extends = &pod_spec_shape,
};

/* After a dot, a map's key may have dots of its own: resources.limits.nvidia.com/gpu. */
static const char *take_step(const char **text, bool first, struct step *step)
{
    const char *rest = *text;
    step->bracketed = *rest == '[';
    if (!first && !step->bracketed && *rest != '.')
        return "needs \".\" or \"[\" after \"]\"";
    rest += step->bracketed || !first;
    bool is_key = step->from->type == SHAPE_MAP;
    size_t length = strcspn(rest, step->bracketed ? "]" : is_key ? "[]" : ".[]");
    if (step->bracketed && !rest[length])
        return "has a \"[\" with no \"]\"";
    if (length == 0)
        return "has a step with no name; write [*] for every item";
    step->name = text_copy(rest, length);
    *text = rest + length + step->bracketed;
    step->bracketed |= is_key;
    return NULL;
}

static const char *no_such_member(const struct step *step)
{
    if (step->from == &top_shape && text_equal(step->name, "spec"))
        return "starts below the Pod's spec, so leave \"spec.\" out";
    if (step->from == &top_shape && shape_member(&container_shape, step->name))
        return text_format("%s is a container's field; write containers[*].%s", step->name,
                           step->name);
    const struct list names = shape_member_names(step->from, false);
    const char *suggestion = text_suggestion(step->name, &names);
    return text_format(
        "there is no field \"%s\"%s", step->name,
        *suggestion ? suggestion : text_format("; the fields there are %s", text_listing(&names)));
}

/* The syntax of what names a map's or a list's items; NULL if anything may. */
static const struct shape *name_shape(const struct shape *holder)
{
    if (holder->type == SHAPE_MAP)
        return holder->key;
    return holder->merge_keys && !holder->merge_keys[1]
               ? shape_inside(holder->item, holder->merge_keys[0])
               : NULL;
}

static const char *check_step(const struct step *step, const char *previous)
{
    const struct shape *from = step->from;
    if (from->type == SHAPE_ANY)
        return NULL;
    if (from->type == SHAPE_OBJECT && step->bracketed)
        return text_format("%s is no list or map; write \".\" before a field", previous);
    if (from->type == SHAPE_OBJECT)
        return shape_member(from, step->name) ? NULL : no_such_member(step);
    if (from->type != SHAPE_LIST && from->type != SHAPE_MAP)
        return text_format("%s has nothing inside", previous);
    if (!step->bracketed)
        return text_format("%s is a list; write %s[*] for every item", previous, previous);
    const struct shape *name = name_shape(from);
    if (name && name->valid && !strchr(step->name, '*') && !name->valid(step->name))
        return text_format("\"%s\" is not %s", step->name, name->description);
    bool named = from->merge_keys || text_equal(previous, "tolerations");
    bool is_number = text_to_count(step->name) >= 0;
    if (from->type == SHAPE_LIST && !named && !is_number && !text_equal(step->name, "*"))
        return text_format("the items of %s have no names; write [*] or a number", previous);
    if (named && is_number && !text_equal(previous, "ports"))
        return text_format("the items of %s go by name; write [*] or a name", previous);
    return NULL;
}

static void add_step(struct value_path *path, struct step *step)
{
    const struct shape *from = step->from;
    if (from->type == SHAPE_LIST && from->merge_keys &&
        text_equal(from->merge_keys[0], "mountPath") && *step->name == '/')
        step->name = clean_path(step->name);
    list_add(&path->steps, step);
    path->top = path->top ? path->top : step->name;
    path->below = path->steps.count == 2 ? step->name : path->below;
    if (from->type != SHAPE_ANY)
        path->shape = shape_inside(from, from->type == SHAPE_LIST ? NULL : step->name);
    path->of_job |= path->shape == &job_shape;
}

struct value_path *value_path_read(const char *text, const char **cause)
{
    *cause = NULL;
    if (strlen(text) > VALUE_PATH_MAX_BYTES)
        *cause = text_format("is longer than %d bytes", VALUE_PATH_MAX_BYTES);
    else if (variables_sample(text) != text)
        *cause = "cannot have a variable";
    struct value_path *path = arena_of(struct value_path, .shape = &top_shape);
    for (const char *previous = "the Pod"; !*cause && (*text || !path->top);) {
        struct step *step = arena_of(struct step, .from = path->shape);
        *cause = take_step(&text, !path->top, step);
        *cause = *cause ? *cause : check_step(step, previous);
        if (!*cause)
            add_step(path, step);
        previous = step->name;
    }
    return *cause ? NULL : path;
}

void value_path_to_items(struct value_path *path)
{
    if (path->shape->type == SHAPE_LIST && !shape_lists_objects(path->shape))
        add_step(path, arena_of(struct step, "*", true, path->shape));
}

const char *place_text(const struct place *place)
{
    const char *before = place->up ? place_text(place->up) : "";
    if (!place->name)
        return before;
    const char *name = text_printable(place->name, LONGEST_DNS_SUBDOMAIN);
    return place->bracketed ? text_format("%s[%s]", before, name)
                            : text_format("%s%s%s", before, place->up ? "." : "", name);
}

/* As a merge knows it; NULL in a list whose items have no names. */
static const char *item_name(const struct step *step, const struct place *list, json_t *item)
{
    if (step->from->type == SHAPE_ANY)
        return tree_text(item, "name");
    if (list && text_equal(list->name, "tolerations"))
        return field_item_id(&fields[FIELD_TOLERATIONS], item);
    if (!step->from->merge_keys)
        return NULL;
    const char *id = shape_item_id(step->from, item);
    return text_equal(step->from->merge_keys[0], "mountPath") ? clean_path(id) : id;
}

struct walk {
    const struct value_path *path;
    const struct visitor *visitor;
};

static void walk_on(const struct walk *walk, size_t depth, const struct place *at, json_t *value);

/* Returns whether there were any. */
static bool walk_matches(const struct walk *walk, size_t depth, const struct place *at,
                         json_t *value)
{
    const struct step *step = walk->path->steps.items[depth];
    size_t *work_left = walk->visitor->work_left;
    bool any = false;
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member) {
        /* No author can help what trainhook writes there. */
        if (!spend(work_left, WORK_OF_A_LOOK + strlen(key)) || !pattern_matches(step->name, key) ||
            (text_starts_with(key, TRAINHOOK_PREFIX) &&
             !text_starts_with(step->name, TRAINHOOK_PREFIX)))
            continue;
        any = true;
        walk_on(walk, depth + 1, &(struct place){ at, key, true, value }, tree_get(value, key));
    }
    array_each (item, value) {
        if (!spend(work_left, WORK_OF_A_LOOK))
            break;
        const char *name = item_name(step, at, item);
        bool numbered = !name && text_to_count(step->name) == (int64_t)item_index;
        spend(work_left, name ? strlen(name) : 0);
        bool by_key = name && text_equal(tree_text(item, "key"), step->name); /* of a toleration */
        if (!numbered && !by_key && !pattern_matches(step->name, name ? name : ""))
            continue;
        any = true;
        walk_on(walk, depth + 1, &(struct place){ at, numbered ? step->name : name, true, value },
                json_is_null(item) ? NULL : item);
    }
    return any;
}

static void walk_on(const struct walk *walk, size_t depth, const struct place *at, json_t *value)
{
    const struct list *steps = &walk->path->steps;
    if (!spend(walk->visitor->work_left, WORK_OF_A_LOOK))
        return;
    if (depth == steps->count) {
        walk->visitor->visit(walk->visitor->context, at, value);
        return;
    }
    const struct step *step = steps->items[depth];
    const struct place next = { at, step->name, step->bracketed, value };
    bool is_pattern = step->bracketed && strchr(step->name, '*');
    if (!is_pattern && !json_is_array(value))
        walk_on(walk, depth + 1, &next, tree_get(value, step->name));
    /* Nothing is demanded of the items that there are not, unless the path ends with them. */
    else if (!walk_matches(walk, depth, at, value) && (!is_pattern || depth + 1 == steps->count))
        walk_on(walk, depth + 1, &next, NULL);
}

void value_path_visit(const struct value_path *path, json_t *top, const struct visitor *visitor)
{
    const struct walk walk = { path, visitor };
    if (text_equal(path->top, "containers") && path->below && strchr(path->below, '*'))
        walk_matches(&walk, 1, &(struct place){ NULL, "initContainers", false, top },
                     tree_get(top, "initContainers"));
    walk_on(&walk, 0, NULL, top);
}
