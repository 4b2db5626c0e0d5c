/* Finding the rows of the table that hold in a merged role. */
#include "merge/clash.h"

#include "base/arena.h"
#include "json/tree.h"
#include "merge/clash_rows.h"
#include "merge/stages.h"
#include "policy/version.h"

static const struct clash_row *const table[] = { resource_clashes, privilege_clashes,
                                                 profile_clashes,  network_clashes,
                                                 volume_clashes,   lifecycle_clashes };

static void consider(struct list *parts, const struct side *side, struct part part)
{
    if (part.value && !json_is_null(part.value) && (!side->is || side->is(&part)))
        list_add(parts, part_new(part));
}

static struct part place_for(const struct side *side, const struct ballot *ballot)
{
    struct part place = { ballot, .path = side->path + (side->scope == IN_EITHER) };
    if (side->scope != IN_POD)
        place.value = tree_at(ballot->result, place.path);
    if (side->scope == IN_CONTAINER || place.value)
        return place;
    const struct ballot *pod = ballot->role->pod;
    return (struct part){ pod, side->path, .value = tree_at(pod->result, side->path) };
}

static struct list parts_for(const struct side *side, const struct ballot *ballot, const char *key)
{
    struct list parts = { 0 };
    const struct part at = place_for(side, ballot);
    json_t *member = NULL;
    if (side->take == WHOLE) {
        consider(&parts, side, at);
    } else if (side->take == SAME_KEY) {
        consider(&parts, side,
                 (struct part){ at.ballot, at.path, key, .value = tree_get(at.value, key) });
    } else if (json_is_object(at.value)) {
        json_object_foreach (at.value, key, member)
            consider(&parts, side, (struct part){ at.ballot, at.path, key, .value = member });
    } else if (at.value) {
        array_each (item, at.value)
            consider(&parts, side,
                     (struct part){ at.ballot, at.path, .item = true, .value = item });
    }
    return parts;
}

static void add_clash(struct list *clashes, const struct clash_row *row, const struct part *one,
                      const struct list *others)
{
    struct clash *clash = arena_make(struct clash);
    clash->row = row;
    list_add(&clash->parts, one);
    list_add_all(&clash->parts, others);
    list_add(clashes, clash);
}

/* The first that goes with `one`, or none. Once that gives way, the next attempt finds the next. */
static struct list partner_among(const struct list *others, const struct clash_row *row,
                                 const struct part *one)
{
    merge_spend(one->ballot->role->merge, others->count / PAIRS_PER_STEP);
    list_each (const struct part, other, others)
        if (!row->when || row->when(one, other))
            return list_of(other);
    return list_of(NULL);
}

static void try_row(struct list *clashes, const struct clash_row *row, const struct ballot *ballot)
{
    const struct list ones = parts_for(&row->one, ballot, NULL);
    struct list others = { 0 };
    list_each (const struct part, one, &ones) {
        if (!merge_spend(ballot->role->merge, 0))
            return;
        if (row->other.path && (one_index == 0 || row->other.take == SAME_KEY))
            others = parts_for(&row->other, ballot, one->key);
        const struct list partners = row->with ? row->with(one) : partner_among(&others, row, one);
        bool stands_alone = row->needs || (!row->with && !row->other.path);
        if (stands_alone == (partners.count == 0))
            add_clash(clashes, row, one, &partners);
    }
}

/* Most rows are about a member that few Pods have, and a set of bits tells that soonest. */
static uint64_t bit_of(const char *member)
{
    size_t length = strlen(member);
    return (uint64_t)1 << (length * 11 + (unsigned char)member[length / 2]) % 64;
}

static uint64_t bits_of(json_t *object)
{
    uint64_t bits = 0;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        bits |= bit_of(json_object_iter_key(at));
    return bits;
}

struct search {
    const struct role_merge *role;
    struct list ballots; /* the Pod's is the first */
    uint64_t *members;   /* of each */
    struct list clashes;
};

static bool may_find(const struct side *side, const struct search *search, size_t ballot)
{
    uint64_t members = (side->scope == IN_POD ? 0 : search->members[ballot]) |
                       (side->scope == IN_CONTAINER ? 0 : search->members[0]);
    return members & bit_of(side->path[side->scope != IN_CONTAINER]);
}

static bool may_hold(const struct clash_row *row, const struct search *search, size_t ballot)
{
    return row->one.path && (row->one.scope == IN_POD) == (ballot == 0) &&
           may_find(&row->one, search, ballot) &&
           (!row->other.path || row->needs || may_find(&row->other, search, ballot));
}

static void try_rows(struct search *search, const struct clash_row *row)
{
    const struct role_merge *role = search->role;
    for (; row->reason; row++) {
        if (role->merge->version < SINCE_ALL_CLASHES && !row->under_every_plan)
            continue;
        const struct list parts = row->in_role ? row->in_role(role) : (struct list){ 0 };
        if (parts.count > 0)
            list_add(&search->clashes, arena_of(struct clash, row, parts));
        list_each (const struct ballot, ballot, &search->ballots)
            if (may_hold(row, search, ballot_index))
                try_row(&search->clashes, row, ballot);
    }
}

struct list find_clashes(const struct role_merge *role)
{
    struct search search = { role, .ballots = ballots_of(role) };
    search.members = arena_array(search.ballots.count, sizeof *search.members);
    list_each (const struct ballot, ballot, &search.ballots)
        search.members[ballot_index] = ballot == role->pod
                                           ? bits_of(tree_get(ballot->result, "spec")) |
                                                 bits_of(tree_get(ballot->result, "metadata"))
                                           : bits_of(ballot->result);
    for (size_t i = 0; i < COUNT_OF(table); i++)
        try_rows(&search, table[i]);
    return search.clashes;
}
