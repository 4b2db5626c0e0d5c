#include "kube/policy_store.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* Where the policy is, or belongs. */
static size_t position_of(const struct policy_store *store, const char *name)
{
    size_t low = 0;
    for (size_t high = store->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(store->policies[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct stored_policy *store_find(const struct policy_store *store, const char *name)
{
    size_t position = position_of(store, name);
    bool found = position < store->count && text_equal(store->policies[position].name, name);
    return found ? &store->policies[position] : NULL;
}

static void release(const struct stored_policy *policy)
{
    free(policy->name);
    free(policy->uid);
    free(policy->version);
    free(policy->text);
}

static void overwrite(struct policy_store *store, struct stored_policy *slot,
                      const struct stored_policy *policy)
{
    if ((slot->text || policy->text) && !text_equal(slot->text, policy->text))
        store->changed = true;
    store->rejected += (uint64_t)(policy->rejected - slot->rejected);
    release(slot);
    *slot = *policy;
}

/* NULL when out of memory. */
static struct stored_policy *open_slot(struct policy_store *store, size_t position)
{
    if (store->count == store->capacity) {
        size_t capacity = store->capacity * 2 + 8;
        struct stored_policy *grown = reallocarray(store->policies, capacity, sizeof *grown);
        if (!grown)
            return NULL;
        store->policies = grown;
        store->capacity = capacity;
    }
    struct stored_policy *slot = &store->policies[position];
    memmove(slot + 1, slot, (store->count++ - position) * sizeof *slot);
    *slot = (struct stored_policy){ 0 };
    return slot;
}

bool store_put(struct policy_store *store, const char *name, const char *uid, const char *version,
               const char *text, size_t cost)
{
    struct stored_policy *slot = store_find(store, name);
    const char *kept = !text && slot && text_equal(slot->uid, uid) ? slot->text : text;
    if (!text)
        cost = kept ? slot->cost : 0;
    const struct stored_policy policy = {
        strdup(name), strdup(uid),       strdup(version), kept ? strdup(kept) : NULL,
        .cost = cost, .rejected = !text, .listed = true,
    };
    bool stored = policy.name && policy.uid && policy.version && (policy.text || !kept);
    pthread_mutex_lock(&store->lock);
    if (stored && !slot)
        slot = open_slot(store, position_of(store, name));
    stored = stored && slot;
    if (stored)
        overwrite(store, slot, &policy);
    else
        release(&policy);
    pthread_mutex_unlock(&store->lock);
    return stored;
}

void store_remove(struct policy_store *store, const char *name)
{
    struct stored_policy *slot = store_find(store, name);
    if (!slot)
        return;
    pthread_mutex_lock(&store->lock);
    overwrite(store, slot, &(struct stored_policy){ 0 });
    store->count--;
    memmove(slot, slot + 1, (size_t)(store->policies + store->count - slot) * sizeof *slot);
    pthread_mutex_unlock(&store->lock);
}

size_t store_cost(const struct policy_store *store, const char *prefix, const char *except)
{
    size_t cost = 0;
    for (size_t i = position_of(store, prefix);
         i < store->count && text_starts_with(store->policies[i].name, prefix); i++)
        if (!text_equal(store->policies[i].name, except))
            cost += store->policies[i].cost;
    return cost;
}

void store_begin_list(struct policy_store *store)
{
    for (size_t i = 0; i < store->count; i++)
        store->policies[i].listed = false;
}

void store_end_list(struct policy_store *store)
{
    pthread_mutex_lock(&store->lock);
    size_t kept = 0;
    for (size_t i = 0; i < store->count; i++) {
        if (store->policies[i].listed)
            store->policies[kept++] = store->policies[i];
        else
            overwrite(store, &store->policies[i], &(struct stored_policy){ 0 });
    }
    store->count = kept;
    pthread_mutex_unlock(&store->lock);
}

void store_write(struct policy_store *store, FILE *stream, size_t *written)
{
    pthread_mutex_lock(&store->lock);
    for (size_t i = 0; i < store->count; i++)
        if (store->policies[i].text)
            fprintf(stream, "%s%s", (*written)++ ? "," : "", store->policies[i].text);
    pthread_mutex_unlock(&store->lock);
}

void store_release(struct policy_store *store)
{
    for (size_t i = 0; i < store->count; i++)
        release(&store->policies[i]);
    free(store->policies);
}
