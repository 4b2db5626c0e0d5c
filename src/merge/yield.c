/* A default, or what a Warn policy enforces, must not cost a job its Pods. So each that is part of
 * a clash is taken out, and then they come back, strongest first, wherever that makes no clash.
 * None that stays out could be added, so a second pass leaves out the same. */
#include "base/arena.h"
#include "json/tree.h"
#include "merge/clash.h"
#include "merge/stages.h"

enum { STEPS_PER_BALLOT = 8 };

struct suspect {
    const char *key;
    const struct source *source;
    bool guilty; /* it was alone in a clash before any was taken out, so it need not be tried */
};

struct inquiry {
    struct role_merge *role; /* the attempt that stands */
    struct list clashes;     /* of that */
    struct table suspects;
    json_t *yielded;
};

/* Where the job has a value of its own that a Warn policy agrees with, the value is the job's. */
static bool can_yield(const struct slot *slot, const struct offer *offer)
{
    if (offer->joins ? offer->left_out != NULL : offer != slot->winner)
        return false;
    return source_is_default(offer->entry->source) ||
           (only_warns(offer) && (offer->joins || !slot_own_offer(slot)));
}

static void add_suspect(struct list *suspects, const char *key, const struct entry *entry)
{
    list_add(suspects, arena_of(struct suspect, key, .source = entry->source));
}

/* Of struct suspect: its values that can give way, or with none the containers that they are in. */
static struct list suspects_in(const struct clash *clash)
{
    struct list values = { 0 };
    struct list containers = { 0 };
    list_each (const struct part, part, &clash->parts) {
        const struct list slots = slots_of(part);
        list_each (const struct slot, slot, &slots)
            list_each (const struct offer, offer, &slot->offers)
                if (can_yield(slot, offer))
                    add_suspect(&values, offer_key(part->ballot, slot, offer), offer->entry);
        const struct entry *adder = part->ballot->added_by;
        if (adder && (source_is_default(adder->source) || adder->source->level == LEVEL_WARNED))
            add_suspect(&containers, addition_key(part->ballot->container, adder), adder);
    }
    return values.count > 0 ? values : containers;
}

static struct role_merge *attempt_again(const struct inquiry *inquiry)
{
    const struct role_merge *last = inquiry->role;
    merge_spend(last->merge, STEPS_PER_BALLOT * ballots_of(last).count);
    return attempt_role(last->merge, last->job, last->role, inquiry->yielded);
}

static void take(struct inquiry *inquiry, struct role_merge *role)
{
    inquiry->role = role;
    inquiry->clashes = find_clashes(role);
}

/* Returns whether there were any. */
static bool take_suspects_out(struct inquiry *inquiry)
{
    size_t known = inquiry->suspects.values.count;
    list_each (const struct clash, clash, &inquiry->clashes) {
        const struct list suspects = suspects_in(clash);
        list_each (struct suspect, suspect, &suspects) {
            suspect->guilty = known == 0 && suspects.count == 1;
            if (!suspect->guilty && table_get(&inquiry->suspects, suspect->key))
                continue;
            table_put(&inquiry->suspects, suspect->key, suspect);
            inquiry->yielded = inquiry->yielded ? inquiry->yielded : json_object();
            tree_put(inquiry->yielded, KEYS(suspect->key), json_string(clash->row->reason));
        }
    }
    return inquiry->suspects.values.count > known;
}

/* Returns whether it stays in. */
static bool try_back(struct inquiry *inquiry, const struct suspect *suspect)
{
    json_object_del(inquiry->yielded, suspect->key);
    const struct list clashes = find_clashes(attempt_again(inquiry));
    list_each (const struct clash, clash, &clashes) {
        if (suspects_in(clash).count > 0) {
            tree_put(inquiry->yielded, KEYS(suspect->key), json_string(clash->row->reason));
            return false;
        }
    }
    return true;
}

/* Among equals the key decides. It starts with the value's place, so no list's order does. */
static int strongest_first(const void *a, const void *b)
{
    const struct suspect *first = *(void *const *)a;
    const struct suspect *second = *(void *const *)b;
    int order = source_compare(second->source, first->source);
    return order ? order : strcmp(first->key, second->key);
}

/* One that comes back may be what another needs, as a limit is for a device's request. */
static void bring_suspects_back(struct inquiry *inquiry)
{
    struct list out = { 0 };
    list_each (const struct suspect, suspect, &inquiry->suspects.values)
        if (!suspect->guilty)
            list_add(&out, suspect);
    if (out.count == 0)
        return;
    list_sort(&out, strongest_first);
    for (size_t before = 0; out.count != before;) {
        struct list still_out = { 0 };
        list_each (const struct suspect, suspect, &out)
            if (!merge_spend(inquiry->role->merge, 0) || !try_back(inquiry, suspect))
                list_add(&still_out, suspect);
        before = out.count;
        out = still_out;
    }
    take(inquiry, attempt_again(inquiry));
}

struct role_merge *merge_without_clashes(struct merge *merge, const struct job *job,
                                         const struct role *role)
{
    struct inquiry inquiry = { 0 };
    take(&inquiry, attempt_role(merge, job, role, NULL));
    while (take_suspects_out(&inquiry) && merge_spend(merge, 0))
        take(&inquiry, attempt_again(&inquiry));
    bring_suspects_back(&inquiry);
    list_each (const struct clash, clash, &inquiry.clashes)
        if (merge_spend(merge, clash->parts.count))
            report_clash(inquiry.role, clash);
    return inquiry.role;
}
