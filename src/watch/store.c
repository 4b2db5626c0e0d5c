#include "watch/store.h"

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
    free(policy->created);
    free(policy->text);
}

static bool is_rejected(const struct stored_policy *policy)
{
    return policy->name && (policy->bad || !policy->text);
}

static void overwrite(struct policy_store *store, struct stored_policy *held,
                      const struct stored_policy *policy)
{
    if ((held->text || policy->text) && !text_equal(held->text, policy->text))
        store->changed = true;
    store->rejected += (uint64_t)(is_rejected(policy) - is_rejected(held));
    release(held);
    *held = *policy;
}

/* NULL when out of memory. */
static struct stored_policy *insert_at(struct policy_store *store, size_t position)
{
    if (store->count == store->capacity) {
        size_t capacity = store->capacity * 2 + 8;
        struct stored_policy *grown = reallocarray(store->policies, capacity, sizeof *grown);
        if (!grown)
            return NULL;
        store->policies = grown;
        store->capacity = capacity;
    }
    struct stored_policy *held = &store->policies[position];
    memmove(held + 1, held, (store->count++ - position) * sizeof *held);
    *held = (struct stored_policy){ 0 };
    return held;
}

bool store_put(struct policy_store *store, const struct policy_version *version)
{
    struct stored_policy *held = store_find(store, version->name);
    bool known = held && text_equal(held->uid, version->uid);
    bool keeps = known && version->bad;
    const char *text = keeps ? held->text : version->text;
    const struct stored_policy policy = {
        .name = strdup(version->name),
        .uid = strdup(version->uid),
        .version = strdup(version->version),
        .created = strdup(version->created),
        .text = text ? strdup(text) : NULL,
        .cost = keeps ? held->cost : version->cost,
        .bad = version->bad,
        .listed = true,
        .fit = known ? held->fit : FITS,
        .logged_fit = known ? held->logged_fit : FITS,
    };
    bool stored =
        policy.name && policy.uid && policy.version && policy.created && (policy.text || !text);
    pthread_mutex_lock(&store->lock);
    if (stored && !held)
        held = insert_at(store, position_of(store, version->name));
    stored = stored && held;
    if (stored)
        overwrite(store, held, &policy);
    else
        release(&policy);
    pthread_mutex_unlock(&store->lock);
    return stored;
}

void store_remove(struct policy_store *store, const char *name)
{
    struct stored_policy *held = store_find(store, name);
    if (!held)
        return;
    pthread_mutex_lock(&store->lock);
    overwrite(store, held, &(struct stored_policy){ 0 });
    store->count--;
    memmove(held, held + 1, (size_t)(store->policies + store->count - held) * sizeof *held);
    pthread_mutex_unlock(&store->lock);
}

void store_drop_text(struct policy_store *store, struct stored_policy *policy)
{
    if (!policy->text)
        return;
    pthread_mutex_lock(&store->lock);
    store->rejected += !is_rejected(policy);
    free(policy->text);
    policy->text = NULL;
    store->changed = true;
    pthread_mutex_unlock(&store->lock);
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
