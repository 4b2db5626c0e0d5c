#include "merge/hindsight.h"

#include "base/arena.h"
#include "json/tree.h"
#include "merge/stages.h"
#include "schema/shapes.h"

static bool is_pinned(const struct offer *offer)
{
    return offer->entry->source->level == LEVEL_PINNED;
}

static bool is_trainhooks(const struct ballot *ballot, const struct offer *offer)
{
    return !applies_without_trainhook(ballot, offer) && !is_pinned(offer) && !offer->binds_only;
}

/* The strongest entry that offers just this, or NULL. */
static const struct offer *origin_of(const struct ballot *ballot, const struct slot *slot,
                                     json_t *value)
{
    const struct offer *origin = NULL;
    list_each (const struct offer, offer, &slot->offers)
        if (value && is_trainhooks(ballot, offer) &&
            setting_values_equal(slot->setting, offer->value, value) &&
            (!origin || source_compare(offer->entry->source, origin->entry->source) >= 0))
            origin = offer;
    return origin;
}

static json_t *own_part(const struct ballot *ballot, const struct slot *slot, json_t *value)
{
    if (field_form(slot->setting->field) != FORM_TERMS) {
        json_t *rest = origin_of(ballot, slot, value) ? NULL : without_joined_items(slot, value);
        return origin_of(ballot, slot, rest) ? NULL : rest;
    }
    list_each (const struct offer, offer, &slot->offers)
        if (is_trainhooks(ballot, offer) && !offer->left_out)
            value = without_requirements_of(value, offer->value);
    return value;
}

/* What the job's own annotations gave it stays: they would only give it again, and may have shared
 * a volume of its author's. Before they did that, they gave other values than they would today. */
static bool is_given_again(const struct ballot *ballot, const struct entry *entry)
{
    return entry->source->level == LEVEL_OVERRIDE &&
           ballot->role->merge->version >= SINCE_SHARED_VOLUMES;
}

/* Joined items go in any case, to bare what they were joined to. */
static json_t *less_policies(const struct ballot *ballot, const struct slot *slot, json_t *value)
{
    struct slot of_others = { .setting = slot->setting };
    list_each (const struct offer, offer, &slot->offers)
        if (!is_given_again(ballot, offer->entry) || offer->joins)
            list_add(&of_others.offers, offer);
    return own_part(ballot, &of_others, value);
}

json_t *slot_as_written(const struct ballot *ballot, const struct slot *slot)
{
    return less_policies(ballot, slot, slot->present);
}

typedef json_t *sieve(const struct ballot *ballot, const struct slot *slot, json_t *value);

static void sift_items(json_t *draft, const struct ballot *ballot, const struct field *field,
                       sieve *sift)
{
    json_t *items = field_value(field, draft);
    const struct slot **slots = arena_array(json_array_size(items), sizeof(const struct slot *));
    list_each (const struct slot, slot, &ballot->slots[field_id(field)].values)
        if (slot->present && json_array_get(items, slot->position) == slot->present)
            slots[slot->position] = slot;
    json_t *kept = json_array();
    array_each (item, items)
        json_array_append(kept, slots[item_index] ? sift(ballot, slots[item_index], item) : item);
    tree_put(draft, field->path, json_array_size(kept) > 0 ? kept : NULL);
}

static json_t *sifted(json_t *original, const struct ballot *ballot, sieve *sift)
{
    json_t *draft = tree_draft(original);
    for (enum field_id id = 0; ballot && id < FIELD_COUNT; id++) {
        const struct field *field = &fields[id];
        if (field_form(field) == FORM_ITEMS && ballot->slots[id].values.count > 0) {
            sift_items(draft, ballot, field, sift);
            continue;
        }
        list_each (const struct slot, slot, &ballot->slots[id].values) {
            json_t *own = sift(ballot, slot, slot->present);
            if (own != slot->present)
                write_new_value(draft, slot->setting, own);
            if (!own && field->alias)
                tree_put(draft, KEYS(field->path[0], field->alias), NULL);
        }
    }
    return draft;
}

/* A policy adds it, and it has nothing but what entries give and the API server fills in. */
static bool was_added(const struct ballot *ballot)
{
    json_t *bare = sifted(ballot->original, ballot, own_part);
    json_object_del(bare, "name");
    json_object_del(bare, "imagePullPolicy");
    list_each (const struct entry, entry, &ballot->role->entries)
        list_each (const struct container_override, container, &entry->override->containers)
            if (!is_given_again(ballot, entry) && container->adds &&
                text_equal(container->name, ballot->container))
                return shape_equal(&container_shape, bare, json_object());
    return false;
}

json_t *template_as_written(const struct role_merge *role)
{
    json_t *draft = sifted(role->role->template, role->pod, less_policies);
    for (int init = 0; init <= 1; init++) {
        const char *const *list = KEYS("spec", init ? "initContainers" : "containers");
        json_t *kept = json_array();
        array_each (container, tree_at(draft, list)) {
            const struct ballot *ballot = table_get(
                init ? &role->init_containers : &role->containers, tree_text(container, "name"));
            if (!init || !ballot || !was_added(ballot))
                json_array_append(kept, sifted(container, ballot, less_policies));
        }
        if (json_array_size(tree_at(draft, list)) > 0)
            tree_put(draft, list, json_array_size(kept) > 0 ? kept : NULL);
    }
    return draft;
}

/* The offer that stands for what the job has: in its template, or with a runtime in its plan. */
static struct offer *stored_offer(const struct ballot *ballot, const struct slot *slot)
{
    bool of_the_job = !ballot->role->role->name;
    list_each (struct offer, offer, &slot->offers)
        if (ballot->role->job->runtime && !of_the_job ? is_pinned(offer)
                                                      : offer->entry == &ballot->role->template)
            return offer;
    return NULL;
}

/* What is neither in the job nor in its plan lost to the runtime, or has been removed since. */
static void forget(const struct ballot *ballot, struct slot *slot)
{
    const struct job *job = ballot->role->job;
    if (!slot->winner || slot->winner->entry->native || (job->mirror && ballot->container) ||
        setting_values_equal(slot->setting, slot->present, slot->value))
        return;
    list_each (struct offer, offer, &slot->offers)
        if (!offer->left_out)
            offer->left_out = job->runtime ? "the runtime has a value, or it does not fit"
                                           : "the job no longer has it";
    slot->winner = NULL;
    slot->value = NULL;
}

static void credit(const struct ballot *ballot, struct slot *slot)
{
    struct offer *stored = stored_offer(ballot, slot);
    if (!stored) {
        forget(ballot, slot);
        return;
    }
    /* The plan has only what trainhook writes, though it may have made more of an offer. */
    bool written = is_pinned(stored);
    stored->entry = &ballot->role->template;
    slot->value = stored->value;
    slot->winner = stored;
    if (!written && own_part(ballot, slot, stored->value))
        return;
    const struct offer *origin = origin_of(ballot, slot, stored->value);
    origin = origin ? origin : origin_of(ballot, slot, without_joined_items(slot, stored->value));
    struct list others = { 0 };
    list_each (const struct offer, offer, &slot->offers) {
        if (offer != stored)
            list_add(&others, offer);
        if (!origin && is_trainhooks(ballot, offer) && !offer->left_out &&
            (written || offer->joins || field_form(slot->setting->field) == FORM_TERMS))
            origin = offer;
    }
    slot->winner = origin ? origin : stored;
    slot->offers = origin ? others : slot->offers;
}

static void credit_all(const struct ballot *ballot)
{
    for (enum field_id id = 0; id < FIELD_COUNT; id++)
        list_each (struct slot, slot, &ballot->slots[id].values)
            credit(ballot, slot);
}

json_t *explain_stored_ballot(const struct ballot *ballot)
{
    credit_all(ballot);
    return explain_ballot(ballot);
}

json_t *explain_stored_role(const struct role_merge *role)
{
    const struct list ballots = ballots_of(role);
    list_each (const struct ballot, ballot, &ballots)
        credit_all(ballot);
    return explain_role(role);
}
