/* The kubelet never starts a Pod that mounts one claim under two volume names. Nobody chose the
 * name of a shorthand's volume, or of a default's, so those give theirs up and share another. */
#include "base/arena.h"
#include "json/tree.h"
#include "merge/stages.h"
#include "policy/version.h"
#include "workload/template.h"

struct holder {
    json_t *volume;
    struct slot *slot;         /* NULL for a volume that only the template has */
    const struct offer *offer; /* the strongest, if it may give up its name; or else NULL */
};

static const char *name_of(const json_t *volume)
{
    return tree_text(volume, "name");
}

static bool is_read_only(const json_t *volume)
{
    return tree_is_true(volume, "persistentVolumeClaim", "readOnly");
}

/* What would be done with each volume, as note_volume_uses tells it. */
struct uses {
    json_t *all;
    json_t *fixed; /* by mounts that are not trainhook's to change */
    json_t *shorthands;
};

static void note_offer(const struct uses *uses, const struct offer *mount)
{
    const struct entry *entry = mount->entry;
    const json_t *container = json_pack("{s:[O?]}", "volumeMounts", mount->value);
    note_volume_uses(uses->all, container);
    if (entry->native || source_is_enforced(entry->source))
        note_volume_uses(uses->fixed, container);
    if (entry->override->shorthand)
        note_volume_uses(uses->shorthands, container);
}

static struct uses uses_on_offer(const struct role_merge *role)
{
    const struct uses uses = { json_object(), json_object(), json_object() };
    const struct list ballots = ballots_of(role);
    list_each (const struct ballot, ballot, &ballots) {
        note_volume_uses(uses.all, ballot->original);
        note_volume_uses(uses.fixed, ballot->original);
        list_each (const struct slot, slot, &ballot->slots[FIELD_MOUNTS].values)
            list_each (const struct offer, offer, &slot->offers)
                note_offer(&uses, offer);
    }
    return uses;
}

static bool may_move(const struct slot *slot, const char *claim)
{
    list_each (const struct offer, offer, &slot->offers)
        if (!(source_is_default(offer->entry->source) || offer->entry->override->shorthand) ||
            offer->entry->claim || !text_equal(claim_of_volume(offer->value), claim))
            return false;
    return true;
}

/* Of struct holder, by volume name: the volumes with a claim that the Pod would have. */
static struct table claim_holders(const struct ballot *pod)
{
    struct table holders = { 0 };
    const struct table own = volumes_by_name(pod->original);
    list_each (json_t, volume, &own.values) {
        struct holder *holder = arena_make(struct holder);
        holder->volume = volume;
        table_put(&holders, name_of(volume), holder);
    }
    list_each (struct slot, slot, &pod->slots[FIELD_VOLUMES].values) {
        const struct offer *offer = slot_strongest(slot, LEVEL_DEFAULT, LEVEL_ENFORCED, NULL);
        if (offer && only_warns(offer) && slot_own_offer(slot))
            offer = slot_own_offer(slot);
        bool has_own = table_get(&own, slot->setting->id) != NULL;
        if (!offer || (has_own && (source_is_default(offer->entry->source) || only_warns(offer))))
            continue;
        struct holder *holder = arena_make(struct holder);
        bool moves = !has_own && may_move(slot, claim_of_volume(offer->value));
        *holder = (struct holder){ offer->value, slot, moves ? offer : NULL };
        table_put(&holders, slot->setting->id, holder);
    }
    return holders;
}

static int keeper_first(const void *a, const void *b)
{
    const struct holder *first = *(void *const *)a;
    const struct holder *second = *(void *const *)b;
    int order = first->offer && second->offer
                    ? source_compare(second->offer->entry->source, first->offer->entry->source)
                    : (first->offer != NULL) - (second->offer != NULL);
    return order ? order : strcmp(name_of(first->volume), name_of(second->volume));
}

static void share(struct ballot *pod, const struct holder *holder, json_t *kept)
{
    struct shared_volume *shared = arena_of(struct shared_volume, holder->volume, kept);
    table_put(&pod->role->shared_volumes, name_of(holder->volume), shared);
    const char *reason = text_format("the volume %s has that claim", name_of(kept));
    list_each (struct offer, offer, &holder->slot->offers)
        offer->left_out = reason;

    /* That gives a shorthand its say in whether the volume is read-only. */
    struct setting *setting = arena_of(struct setting, &fields[FIELD_VOLUMES], .id = name_of(kept));
    ballot_offer(
        pod, setting,
        (struct offer){ kept, holder->offer->entry, .binds_only = true, .left_out = reason });
}

void share_claims(struct ballot *pod)
{
    if (pod->role->merge->version < SINCE_SHARED_VOLUMES ||
        pod->slots[FIELD_VOLUMES].values.count == 0)
        return;
    const struct table all = claim_holders(pod);
    struct list holders = { 0 };
    list_each (const struct holder, holder, &all.values)
        if (claim_of_volume(holder->volume))
            list_add(&holders, holder);
    if (holders.count < 2)
        return;
    const struct uses uses = uses_on_offer(pod->role);
    list_each (struct holder, holder, &holders)
        if (json_object_get(uses.fixed, name_of(holder->volume)))
            holder->offer = NULL;
    list_sort(&holders, keeper_first);
    struct table by_claim = { 0 };
    list_each (const struct holder, holder, &holders) {
        const char *name = name_of(holder->volume);
        json_t *kept = table_get(&by_claim, claim_of_volume(holder->volume));
        if (!kept && json_object_get(uses.all, name))
            table_put(&by_claim, claim_of_volume(holder->volume), holder->volume);
        /* One that could not write there keeps its volume, and the two clash. */
        else if (kept && holder->offer &&
                 !(is_read_only(kept) && tree_is_true(uses.shorthands, name)))
            share(pod, holder, kept);
    }
}

void redirect_mounts(const struct role_merge *role, const struct slot *slot)
{
    list_each (struct offer, offer, &slot->offers) {
        const struct shared_volume *shared =
            table_get(&role->shared_volumes, name_of(offer->value));
        if (!shared)
            continue;
        offer->value = tree_draft(offer->value);
        tree_put(offer->value, KEYS("name"), tree_get(shared->kept, "name"));
        if (is_read_only(shared->given_up))
            tree_put(offer->value, KEYS("readOnly"), json_true());
    }
}
