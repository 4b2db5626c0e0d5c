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

static void report_misplaced(struct ballot *ballot, const struct entry *enforced, bool first)
{
    refuse_entry(ballot->role, enforced, "enforced", ballot->container,
                 text_format("requires the init container \"%s\" to be %s, but the job puts it "
                             "elsewhere",
                             ballot->container, first ? "first" : "last"));
}

/* Entries come in rising precedence. Among equals, First beats Last in any order. */
static void set_position(struct ballot *ballot, const struct entry *entry, enum position position)
{
    if (position == POSITION_UNSET)
        return;
    const struct source *earlier = ballot->placed_by ? ballot->placed_by->source : NULL;
    bool first = position == POSITION_FIRST;
    bool binds = entry->source->policy && source_is_enforced(entry->source) &&
                 ballot->role->merge->version >= SINCE_BOUND_POSITION;
    if (binds && earlier && earlier->level == LEVEL_OVERRIDE && ballot->first != first) {
        report_misplaced(ballot, entry, first);
        return;
    }
    if (!earlier || source_compare(entry->source, earlier) > 0)
        ballot->first = false;
    ballot->first |= first;
    ballot->placed_by = entry;
    ballot->bound = binds;
    ballot->role->has_bound_positions |= binds;
}

/* Enforced positions are the outermost, and of two the stronger is further out. */
static int compare_positions(const struct ballot *a, const struct ballot *b)
{
    int a_side = !a->bound ? 0 : a->first ? -1 : 1;
    int b_side = !b->bound ? 0 : b->first ? -1 : 1;
    if (a_side != b_side || a_side == 0)
        return a_side - b_side;
    return a_side * source_compare(a->placed_by->source, b->placed_by->source);
}

static bool is_misplaced(const struct ballot *ballot, size_t index, const struct list *all)
{
    merge_spend(ballot->role->merge, all->count / PAIRS_PER_STEP);
    list_each (const struct ballot, other, all)
        if (!other->added_by &&
            (ballot->first ? other_index < index && compare_positions(other, ballot) > 0
                           : other_index > index && compare_positions(other, ballot) < 0))
            return true;
    return false;
}

/* The template's own never move. Those that waited in a plan have been judged already. */
static void check_own_positions(struct role_merge *role)
{
    const struct list *all = &role->init_containers.values;
    struct list misplaced = { 0 };
    list_each (struct ballot, ballot, all)
        if (ballot->bound && !ballot->added_by && merge_spend(role->merge, 0) &&
            is_misplaced(ballot, ballot_index, all))
            list_add(&misplaced, ballot);
    list_each (struct ballot, ballot, &misplaced) {
        ballot->bound = false;
        if (!(role->merge->verify && job_defers_values(role->job)))
            report_misplaced(ballot, ballot->placed_by, ballot->first);
    }
}

static bool name_is_free(struct role_merge *role, const struct entry *entry, const char *name)
{
    bool taken = table_get(&role->containers, name) ||
                 text_among(name, role->job->kind->own_init_containers);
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
    note_absent_container(role, entry, name, true, reason);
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
        if (is_new || ballot->added_by)
            ballot->added_by = entry;
        set_position(ballot, entry, container->position);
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
    check_own_positions(role);
}

static void add_in_order(struct list *order, const struct list *backwards, bool first)
{
    for (size_t i = backwards->count; i-- > 0;)
        if (((const struct ballot *)backwards->items[i])->first == first)
            list_add(order, backwards->items[i]);
}

static int by_position(const void *a, const void *b)
{
    const struct ballot *first = *(void *const *)a;
    const struct ballot *second = *(void *const *)b;
    int order = compare_positions(first, second);
    return order ? order : first->place < second->place ? -1 : 1;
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
    list_each (struct ballot, ballot, &order)
        ballot->place = ballot_index;
    if (role->has_bound_positions)
        list_sort(&order, by_position);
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
