#include "workload/env.h"

#include "base/arena.h"
#include "base/table.h"
#include "json/tree.h"

#include <string.h>

json_t *field_variable(const char *name, const char *field_path)
{
    return json_pack("{s:s, s:{s:{s:s, s:s}}}", "name", name, "valueFrom", "fieldRef", "apiVersion",
                     "v1", "fieldPath", field_path);
}

struct list env_references(const json_t *entry)
{
    struct list names = { 0 };
    const char *text = tree_text(entry, "value");
    while (text && (text = strchr(text, '$')) != NULL) {
        if (text[1] != '(') {
            text += text[1] == '$' ? 2 : 1;
            continue;
        }
        const char *end = strchr(text, ')');
        if (end)
            list_add(&names, text_copy(text + 2, (size_t)(end - text - 2)));
        text = end;
    }
    return names;
}

struct variable {
    json_t *entry;
    enum { WAITING, NEEDS_PUSHED, PLACED } state;
};

/* The variables are one array, so their addresses give their order. */
static int last_first(const void *a, const void *b)
{
    const struct variable *first = *(void *const *)a;
    const struct variable *second = *(void *const *)b;
    return (first < second) - (first > second);
}

static void push_needs(struct list *stack, const struct variable *variable,
                       const struct table *added)
{
    struct list names = env_references(variable->entry);
    struct list needs = { 0 };
    list_each (const char, name, &names) {
        const struct variable *need = table_get(added, name);
        if (need && need->state == WAITING)
            list_add(&needs, need);
    }
    list_sort(&needs, last_first);
    list_add_all(stack, &needs);
}

/* Appends a variable after the added ones that it needs. A chain of references is as long as a user
 * likes, hence a stack of our own. */
static void place(json_t *env, struct variable *variable, const struct table *added,
                  struct list *stack)
{
    list_add(stack, variable);
    while (stack->count > 0) {
        struct variable *top = stack->items[stack->count - 1];
        if (top->state == WAITING) {
            top->state = NEEDS_PUSHED;
            push_needs(stack, top, added);
            continue;
        }
        if (top->state == NEEDS_PUSHED)
            json_array_append(env, top->entry);
        top->state = PLACED;
        stack->count--;
    }
}

json_t *env_with(json_t *existing, const struct list *added)
{
    struct variable *variables = arena_array(added->count, sizeof *variables);
    struct table by_name = { 0 };
    list_each (json_t, entry, added) {
        variables[entry_index].entry = entry;
        table_put(&by_name, tree_text(entry, "name"), &variables[entry_index]);
    }
    json_t *env = json_array();
    struct list stack = { 0 };
    array_each (entry, existing)
        place(env, &(struct variable){ .entry = entry }, &by_name, &stack);
    for (size_t i = 0; i < added->count; i++)
        place(env, &variables[i], &by_name, &stack);
    return env;
}
