#include "watch/store.h"

#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>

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

static struct stored_policy *store_find(const struct policy_store *store, const char *name)
{
    size_t position = position_of(store, name);
    bool found = position < store->count && text_equal(store->policies[position].name, name);
    return found ? &store->policies[position] : NULL;
}

bool store_recall(struct policy_store *store, struct stored_policy *policy)
{
    const struct stored_policy *held = store_find(store, policy->name);
    bool known = held && text_equal(held->uid, policy->uid);
    pthread_mutex_lock(&store->lock);
    *policy = known ? *held : *policy;
    pthread_mutex_unlock(&store->lock);
    return known;
}

#define TEXTS_OF(policy)                                                                           \
    {                                                                                              \
        &(policy)->name, &(policy)->uid, &(policy)->version, &(policy)->fault, &(policy)->text,    \
            &(policy)->ready_since                                                                 \
    }

static void release(void *thing)
{
    const char **texts[] = TEXTS_OF((struct stored_policy *)thing);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        free((char *)*texts[i]);
}

/* Gives it texts of its own, which it must release even if this fails. */
static bool copy_texts(struct stored_policy *policy)
{
    const char **texts[] = TEXTS_OF(policy);
    bool whole = true;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *original = *texts[i];
        *texts[i] = original ? strdup(original) : NULL;
        whole &= *texts[i] || !original;
    }
    return whole;
}

static void overwrite(struct policy_store *store, struct stored_policy *held,
                      const struct stored_policy *policy)
{
    if ((held->text || policy->text) && !text_equal(held->text, policy->text))
        store->changed = true;
    store->resized |= held->size != policy->size || !held->text != !policy->text;
    /* The reporter may have set it since the writer last looked. */
    bool same = text_equal(held->uid, policy->uid) && held->generation == policy->generation;
    int64_t report_after = same ? held->report_after : 0;
    release(held);
    *held = *policy;
    held->listed = true;
    held->report_after = report_after;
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

bool store_put(struct policy_store *store, const struct stored_policy *policy)
{
    struct stored_policy *held = store_find(store, policy->name);
    struct stored_policy copy = *policy;
    bool stored = copy_texts(&copy);
    pthread_mutex_lock(&store->lock);
    if (stored && !held)
        held = insert_at(store, position_of(store, copy.name));
    stored = stored && held;
    if (stored)
        overwrite(store, held, &copy);
    else
        release(&copy);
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

void store_set_room(struct policy_store *store, struct stored_policy *policy, enum standing room)
{
    if (policy->room == room && (room == STANDING_IN_FORCE || !policy->text))
        return;
    pthread_mutex_lock(&store->lock);
    policy->room = room;
    policy->report_after = 0;
    if (room != STANDING_IN_FORCE) {
        free((char *)policy->text);
        policy->text = NULL;
    }
    pthread_mutex_unlock(&store->lock);
}

void store_begin_list(struct policy_store *store)
{
    pthread_mutex_lock(&store->lock);
    for (size_t i = 0; i < store->count; i++)
        store->policies[i].listed = false;
    pthread_mutex_unlock(&store->lock);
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

struct stored_texts store_texts(struct policy_store *store, const char *prefix)
{
    struct stored_texts texts = { 0 };
    char *bytes = NULL;
    FILE *stream = NULL;
    bool whole = true;
    pthread_mutex_lock(&store->lock);
    for (size_t i = position_of(store, prefix);
         whole && i < store->count && text_starts_with(store->policies[i].name, prefix); i++) {
        const struct stored_policy *policy = &store->policies[i];
        texts.lacking = policy_lacks_text(policy) ? policy->room : texts.lacking;
        if (!policy->text)
            continue;
        char before = stream ? ',' : '[';
        stream = stream ? stream : open_memstream(&bytes, &texts.array.length);
        whole = stream && fprintf(stream, "%c%s", before, policy->text) > 0;
    }
    pthread_mutex_unlock(&store->lock);
    if (stream) {
        whole &= fputc(']', stream) != EOF;
        whole &= fclose(stream) == 0 && bytes;
        arena_defer(free, bytes);
    }
    if (!whole)
        arena_abandon();
    texts.array.bytes = bytes;
    return texts;
}

struct store_counts store_count(struct policy_store *store)
{
    struct store_counts counts = { 0 };
    pthread_mutex_lock(&store->lock);
    for (size_t i = 0; i < store->count; i++) {
        counts.held += store->policies[i].text != NULL;
        counts.rejected += store->policies[i].fault || !store->policies[i].text;
    }
    pthread_mutex_unlock(&store->lock);
    return counts;
}

const struct stored_policy *store_next(struct policy_store *store, size_t *position,
                                       bool (*pick)(void *context, struct stored_policy *policy),
                                       void *context)
{
    struct stored_policy *copy = arena_make(struct stored_policy);
    arena_defer(release, copy);
    bool found = false;
    pthread_mutex_lock(&store->lock);
    for (; !found && *position < store->count; ++*position)
        found = pick(context, &store->policies[*position]);
    if (found)
        *copy = store->policies[*position - 1];
    copy->text = NULL;
    bool whole = copy_texts(copy);
    pthread_mutex_unlock(&store->lock);
    if (!whole)
        arena_abandon();
    return found ? copy : NULL;
}

void store_release(struct policy_store *store)
{
    for (size_t i = 0; i < store->count; i++)
        release(&store->policies[i]);
    free(store->policies);
}
