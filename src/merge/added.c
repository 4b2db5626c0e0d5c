/* The init containers that entries add, and where they go. */
#include "json/tree.h"
#include "merge/stages.h"
#include "policy/version.h"

/* With no `next`, it goes last. */
static void link_ahead_of(struct ballot *ballot, struct ballot *next)
{
    struct ballot **link = next ? &next->before : &ballot->role->last_added;
    ballot->before = *link;
    *link = ballot;
}

/* Entries come in rising precedence. Among equals, First beats Last in any order. */
static void set_position(struct ballot *ballot, const struct source *source, enum position position)
{
    if (position == POSITION_UNSET)
        return;
    if (!ballot->placed_by || source_compare(source, ballot->placed_by) > 0)
        ballot->first = false;
    ballot->first |= position == POSITION_FIRST;
    ballot->placed_by = source;
}

static bool name_is_free(struct role_merge *role, const struct entry *entry, const char *name)
{
    bool taken =
        table_get(&role->containers, name) || text_equal(name, role->job->kind->own_init_container);
    if (taken && !source_is_default(entry->source))
        refuse_entry(
            role, entry, "nameTaken", name,
            text_format("adds the init container \"%s\", but another container has that name",
                        name));
    return !taken;
}

static bool gives_way(struct role_merge *role, const struct entry *entry, const char *name)
{
    const char *reason = role->yielded ? tree_text(role->yielded, addition_key(name, entry)) : NULL;
    if (!reason)
        return false;
    if (!source_is_default(entry->source))
        refuse_entry(
            role, entry, "disallowed", name,
            text_format("adds the init container \"%s\", which is skipped: %s", name, reason));
    role->not_added = role->not_added ? role->not_added : json_array();
    json_array_append_new(role->not_added,
                          json_pack("{s:o, s:[{s:s, s:s, s:s}]}", "field",
                                    json_sprintf("initContainers[%s]", name), "beat", "value", name,
                                    "source", entry_name(entry), "reason", reason));
    return true;
}

static void link_all(struct list *waiting, struct ballot *next)
{
    list_each (struct ballot, ballot, waiting)
        link_ahead_of(ballot, next);
    waiting->count = 0;
}

/* A container that a weaker entry has added keeps its place, and the new ones that this entry lists
 * ahead of it go there. So both lists keep their order. */
static void add_those_of(struct role_merge *role, const struct entry *entry)
{
    struct list waiting = { 0 };
    list_each (const struct container_override, container, &entry->override->containers) {
        const char *name = container->name;
        if (!container->adds || !name_is_free(role, entry, name) || gives_way(role, entry, name))
            continue;
        struct ballot *ballot = table_get(&role->init_containers, name);
        bool is_new = !ballot;
        if (is_new) {
            ballot = ballot_new(role, name, true, json_pack("{s:s}", "name", name));
            list_add(&waiting, ballot);
        } else if (ballot->added_by && ballot->added_by != entry) {
            link_all(&waiting, ballot);
        }
        if (is_new || ballot->added_by) {
            ballot->added_by = entry;
            set_position(ballot, entry->source, container->position);
        }
        ballot->inherits |= container->inherits;
    }
    link_all(&waiting, NULL);
}

/* It has the main container's mounts, which the others may be there to fill. */
static void move_installer_last(struct role_merge *role)
{
    for (struct ballot **link = &role->last_added; *link; link = &(*link)->before) {
        struct ballot *ballot = *link;
        if (ballot->inherits) {
            *link = ballot->before;
            link_ahead_of(ballot, NULL);
            return;
        }
    }
}

void add_init_containers(struct role_merge *role)
{
    list_each (const struct entry, entry, &role->entries)
        add_those_of(role, entry);
    if (role->merge->version >= SINCE_PIP_VIRTUALENV)
        move_installer_last(role);
}

static void add_in_order(struct list *order, const struct list *backwards, bool first)
{
    for (size_t i = backwards->count; i-- > 0;)
        if (((const struct ballot *)backwards->items[i])->first == first)
            list_add(order, backwards->items[i]);
}

struct list init_containers_in_order(const struct role_merge *role)
{
    struct list backwards = { 0 };
    for (const struct ballot *ballot = role->last_added; ballot; ballot = ballot->before)
        list_add(&backwards, ballot);
    struct list order = { 0 };
    add_in_order(&order, &backwards, true);
    list_each (const struct ballot, ballot, &role->init_containers.values)
        if (!ballot->added_by)
            list_add(&order, ballot);
    add_in_order(&order, &backwards, false);
    return order;
}

struct list ballots_of(const struct role_merge *role)
{
    struct list ballots = { 0 };
    list_add(&ballots, role->pod);
    const struct list init = init_containers_in_order(role);
    list_add_all(&ballots, &init);
    list_add_all(&ballots, &role->containers.values);
    return ballots;
}
