/* A node must match one term, and all the requirements of that term. So narrowing the terms T by
 * the terms P gives each t joined with each p. */
#include "base/arena.h"
#include "json/tree.h"
#include "merge/stages.h"

#include <string.h>

static const char *const requirement_lists[] = { "matchExpressions", "matchFields" };

static const char *requirement_id(const char *list, const json_t *requirement)
{
    const json_t *values = tree_get(requirement, "values");
    return text_format("%s %s %s %s", list, tree_dump(tree_get(requirement, "key")),
                       tree_dump(tree_get(requirement, "operator")),
                       tree_dump(json_array_size(values) ? values : NULL));
}

struct node_requirement {
    const char *list, *id;
    json_t *value;
};

struct term {
    json_t *value;
    struct table requirements;
};

static struct list read_terms(json_t *values)
{
    struct list terms = { 0 };
    array_each (value, values) {
        struct term *term = arena_make(struct term);
        term->value = value;
        for (size_t i = 0; i < COUNT_OF(requirement_lists); i++) {
            const char *list = requirement_lists[i];
            array_each (item, tree_get(value, list)) {
                struct node_requirement *requirement =
                    arena_of(struct node_requirement, list, requirement_id(list, item), item);
                table_put(&term->requirements, requirement->id, requirement);
            }
        }
        list_add(&terms, term);
    }
    return terms;
}

static bool contains(const struct term *term, const struct term *part)
{
    list_each (const struct node_requirement, requirement, &part->requirements.values)
        if (!table_get(&term->requirements, requirement->id))
            return false;
    return true;
}

/* An empty term matches no node: it needs no narrowing, and narrows nothing down to itself. */
static bool stays(const struct term *term, const struct list *narrowing)
{
    list_each (const struct term, part, narrowing)
        if (part->requirements.values.count > 0 && contains(term, part))
            return true;
    return term->requirements.values.count == 0;
}

static json_t *joined(const struct term *term, const struct term *part)
{
    if (part->requirements.values.count == 0)
        return part->value;
    json_t *value = tree_draft(term->value);
    list_each (const struct node_requirement, requirement, &part->requirements.values)
        if (!table_get(&term->requirements, requirement->id))
            json_array_append(tree_edit_array(value, KEYS(requirement->list)), requirement->value);
    return value;
}

static size_t weight(const struct list *terms)
{
    size_t total = 0;
    list_each (const struct term, term, terms) {
        total++;
        list_each (const struct node_requirement, requirement, &term->requirements.values)
            total += 1 + strlen(requirement->id) / 64;
    }
    return total;
}

/* `values` itself if no term changes, or if there is a fault. */
static json_t *narrowed(const struct ballot *pod, const struct slot *slot, json_t *values,
                        const struct offer *offer)
{
    if (json_array_size(values) == 0)
        return offer->value;
    struct list terms = read_terms(values);
    struct list narrowing = read_terms(offer->value);
    if (!merge_spend(pod->role->merge, weight(&terms) + terms.count * weight(&narrowing) / 8))
        return values;
    json_t *result = json_array();
    bool changed = false;
    list_each (const struct term, term, &terms) {
        if (stays(term, &narrowing)) {
            json_array_append(result, term->value);
            continue;
        }
        if (json_array_size(result) + narrowing.count > MERGE_MAX_NODE_TERMS) {
            slot_report(pod, slot, offer->entry, FAULT("tooLarge"),
                        "%s would multiply them to more than %d terms", entry_name(offer->entry),
                        MERGE_MAX_NODE_TERMS);
            return values;
        }
        changed = true;
        list_each (const struct term, part, &narrowing)
            json_array_append(result, joined(term, part));
    }
    return changed ? result : values;
}

/* The controller replaces the template's terms with a native entry's, so two entries must agree. */
static const struct offer *native_terms(const struct ballot *pod, const struct slot *slot)
{
    const struct offer *native = NULL;
    list_each (const struct offer, offer, &slot->offers) {
        if (!offer->entry->native)
            continue;
        if (native && !setting_values_equal(slot->setting, native->value, offer->value))
            slot_report(
                pod, slot, offer->entry,
                FAULT("conflict", .value = json_pack("[O, O]", native->value, offer->value)),
                "%s sets %s, but %s sets %s with equal precedence", entry_name(native->entry),
                tree_show(native->value), entry_name(offer->entry), tree_show(offer->value));
        native = offer;
    }
    return native;
}

/* The node labels and fields that terms ask about. */
static void add_keys(struct table *keys, json_t *terms)
{
    array_each (term, terms)
        for (size_t i = 0; i < COUNT_OF(requirement_lists); i++)
            array_each (requirement, tree_get(term, requirement_lists[i]))
                table_add(keys, tree_text(requirement, "key"));
}

static struct table keys_of_the_job(const struct slot *slot)
{
    struct table keys = { 0 };
    list_each (const struct offer, offer, &slot->offers)
        if (!offer->entry->source->policy && !source_is_enforced(offer->entry->source))
            add_keys(&keys, offer->value);
    return keys;
}

/* Joined with the job's own demand on the same key, a Warn policy's might leave it no node. */
static bool gives_way(const struct offer *offer, const struct table *jobs_keys)
{
    struct table keys = { 0 };
    if (only_warns(offer))
        add_keys(&keys, offer->value);
    list_each (const char, key, &keys.values)
        if (table_get(jobs_keys, key))
            return true;
    return false;
}

void narrow_terms(struct ballot *pod, struct slot *slot)
{
    slot->winner = native_terms(pod, slot);
    slot->value = slot->winner ? slot->winner->value : slot->present;
    const struct table jobs_keys = keys_of_the_job(slot);
    list_each (struct offer, offer, &slot->offers) {
        if (applies_without_trainhook(pod, offer))
            continue;
        if (gives_way(offer, &jobs_keys) &&
            narrowed(pod, slot, slot->value, offer) != slot->value) {
            slot_disallow(pod, slot, offer, "the job has terms of its own on the same key");
            continue;
        }
        if (pod->role->merge->verify && source_is_enforced(offer->entry->source) &&
            narrowed(pod, slot, slot->present, offer) != slot->present)
            slot_report(pod, slot, offer->entry,
                        FAULT("enforced", .value = slot->present, .warning = only_warns(offer)),
                        "the job has %s, but %s requires each term to contain one of %s",
                        tree_show(slot->present), entry_name(offer->entry),
                        tree_show(offer->value));
        slot->value = narrowed(pod, slot, slot->value, offer);
        slot->winner = offer;
    }
}

json_t *without_requirements_of(json_t *values, json_t *narrowing)
{
    const struct list terms = read_terms(values);
    const struct list parts = read_terms(narrowing);
    json_t *rest = json_array();
    struct table known = { 0 };
    bool any_left = false;
    list_each (const struct term, term, &terms) {
        const struct term *found = NULL;
        list_each (const struct term, part, &parts)
            found = !found && contains(term, part) ? part : found;
        json_t *own = json_object();
        list_each (const struct node_requirement, requirement, &term->requirements.values)
            if (!found || !table_get(&found->requirements, requirement->id))
                json_array_append(tree_edit_array(own, KEYS(requirement->list)),
                                  requirement->value);
        any_left |= json_object_size(own) > 0;
        /* Beside a term that is the author's, this one was too. */
        own = json_object_size(own) > 0 ? own : json_array_get(values, term_index);
        if (!table_get(&known, tree_dump(own)))
            json_array_append(rest, own);
        table_put(&known, tree_dump(own), own);
    }
    return any_left ? rest : NULL;
}

json_t *terms_beyond_controller(const struct ballot *pod, const struct slot *slot)
{
    json_t *terms = NULL;
    list_each (const struct offer, offer, &slot->offers)
        if (!applies_without_trainhook(pod, offer) && !offer->left_out)
            terms = narrowed(pod, slot, terms, offer);
    return terms;
}
