#include "kube/cache.h"

#include "wire/review.h"

#include <stdlib.h>
#include <string.h>

/* So one answer of any size stays, beside small ones. The budget counts all of it. */
enum { LARGEST_CHARGE = CACHE_MAX_BYTES / 3 * 2 };

/* One read. `answer` never changes once it is done, so its users read it without the lock. */
struct cache_entry {
    uint64_t serial;
    int64_t expiry;
    size_t users; /* the cache counts as one */
    size_t bytes; /* that the cache has counted */
    bool done;
    pthread_cond_t finished;
    struct arena *arena;
    const void *answer; /* NULL if it is not for others */
    char key[];
};

struct kube_cache {
    pthread_mutex_t lock;
    struct budget *budget;
    struct cache_entry *entries[CACHE_MAX_ENTRIES]; /* oldest first, and at most one for a key */
    size_t count, bytes;
    struct kube_cache_counts counts; /* `misses` is also the serial of the latest read */
};

static void let_go(struct cache_entry *entry)
{
    if (--entry->users)
        return;
    pthread_cond_destroy(&entry->finished);
    arena_free(entry->arena);
    free(entry);
}

static void evict(struct kube_cache *cache, size_t position)
{
    struct cache_entry *entry = cache->entries[position];
    cache->bytes -= entry->bytes;
    cache->count--;
    for (size_t i = position; i < cache->count; i++)
        cache->entries[i] = cache->entries[i + 1];
    let_go(entry);
}

/* `count` if there is none. */
static size_t position_of(const struct kube_cache *cache, const char *key)
{
    size_t position = 0;
    while (position < cache->count && strcmp(cache->entries[position]->key, key) != 0)
        position++;
    return position;
}

/* A read that is still under way expires too, so that a stalled one does not gather waiters. */
static void trim(struct kube_cache *cache)
{
    int64_t now = clock_now();
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): no entry is in the list twice. */
    while (cache->count && (cache->bytes > CACHE_MAX_BYTES || cache->entries[0]->expiry <= now))
        evict(cache, 0);
}

static void charge(struct kube_cache *cache, struct cache_entry *entry, size_t bytes)
{
    entry->bytes += bytes;
    cache->bytes += bytes;
    trim(cache);
}

/* NULL when out of memory. */
static struct cache_entry *begin_read(struct kube_cache *cache, const char *key, size_t position)
{
    size_t size = strlen(key) + 1;
    struct cache_entry *entry = malloc(sizeof *entry + size);
    if (!entry)
        return NULL;
    *entry = (struct cache_entry){ .serial = ++cache->counts.misses,
                                   .expiry = clock_now() + CACHE_MAX_AGE,
                                   .users = 2,
                                   .finished = PTHREAD_COND_INITIALIZER };
    memcpy(entry->key, key, size);
    if (position < cache->count)
        evict(cache, position);
    else if (cache->count == CACHE_MAX_ENTRIES)
        evict(cache, 0);
    cache->entries[cache->count++] = entry;
    charge(cache, entry, size);
    return entry;
}

void kube_cache_share(struct cache_hold *hold, enum cache_sharing sharing)
{
    struct kube_cache *cache = hold->cache;
    struct cache_entry *entry = hold->entry;
    hold->reading = false;

    pthread_mutex_lock(&cache->lock);
    entry->answer = sharing == SHARE_NEVER ? NULL : hold->answer;
    entry->done = true;
    pthread_cond_broadcast(&entry->finished);
    size_t position = position_of(cache, entry->key);
    if (position < cache->count && cache->entries[position] == entry) {
        size_t size = sharing == SHARE_UNTIL_OLD ? arena_size(entry->arena) : 0;
        if (size)
            charge(cache, entry, size < LARGEST_CHARGE ? size : LARGEST_CHARGE);
        else
            evict(cache, position);
    }
    pthread_mutex_unlock(&cache->lock);
}

static void release(void *resource)
{
    struct cache_hold *hold = resource;
    if (!hold->entry)
        return;
    if (hold->reading)
        kube_cache_share(hold, SHARE_NEVER);
    pthread_mutex_lock(&hold->cache->lock);
    let_go(hold->entry);
    pthread_mutex_unlock(&hold->cache->lock);
}

/* Unlocks meanwhile: the caller may have to queue for the CPU afterwards. */
static void await(struct kube_cache *cache, struct cache_entry *entry, int64_t deadline,
                  const struct kube_waiting *waiting)
{
    pthread_mutex_unlock(&cache->lock);
    kube_waiting_begin(waiting);
    pthread_mutex_lock(&cache->lock);
    while (!entry->done && clock_wait(&entry->finished, &cache->lock, deadline))
        continue;
    pthread_mutex_unlock(&cache->lock);
    kube_waiting_end(waiting);
    pthread_mutex_lock(&cache->lock);
}

/* Holds an entry that has an answer, or one to read. Holds none past the deadline, or without
 * memory. */
static void acquire(struct cache_hold *hold, const struct cache_request *request)
{
    struct kube_cache *cache = hold->cache;
    uint64_t outdated = request->refresh ? cache->counts.misses : 0;
    do {
        trim(cache);
        size_t position = position_of(cache, request->key);
        struct cache_entry *entry = position < cache->count ? cache->entries[position] : NULL;
        if (!entry || (entry->done && entry->serial <= outdated)) {
            hold->entry = begin_read(cache, request->key, position);
            hold->reading = true;
            return;
        }
        /* Letting an outdated read finish first makes all who refresh meanwhile share the next. */
        bool wanted = entry->serial > outdated;
        entry->users++;
        if (!entry->done)
            await(cache, entry,
                  wanted || request->deadline < entry->expiry ? request->deadline : entry->expiry,
                  request->waiting);
        if (wanted && entry->answer) {
            hold->entry = entry;
            hold->answer = entry->answer;
            cache->counts.hits++;
            return;
        }
        let_go(entry);
    } while (clock_until(request->deadline));
}

struct cache_hold *kube_cache_hold(struct kube_cache *cache, const struct cache_request *request)
{
    struct cache_hold *hold = arena_of(struct cache_hold, .cache = cache);
    arena_defer(release, hold);
    pthread_mutex_lock(&cache->lock);
    acquire(hold, request);
    pthread_mutex_unlock(&cache->lock);
    if (hold->reading && !hold->entry)
        arena_abandon();
    return hold;
}

struct filling {
    struct cache_hold *hold;
    const void *(*make)(void *context);
    void *context;
};

static void fill(void *context)
{
    const struct filling *filling = context;
    filling->hold->answer = filling->make(filling->context);
}

void kube_cache_fill(struct cache_hold *hold, const void *(*make)(void *context), void *context)
{
    struct arena *arena = hold->entry->arena = arena_new(REVIEW_MAX_MEMORY, hold->cache->budget);
    if (!arena || arena_run(arena, fill, &(struct filling){ hold, make, context }) != ARENA_DONE)
        arena_abandon();
}

struct kube_cache *kube_cache_new(struct budget *budget)
{
    return arena_of(struct kube_cache, PTHREAD_MUTEX_INITIALIZER, .budget = budget);
}

void kube_cache_sweep(struct kube_cache *cache)
{
    if (!cache)
        return;
    pthread_mutex_lock(&cache->lock);
    trim(cache);
    pthread_mutex_unlock(&cache->lock);
}

void kube_cache_close(struct kube_cache *cache)
{
    while (cache && cache->count)
        evict(cache, cache->count - 1);
}

struct kube_cache_counts kube_cache_counts(struct kube_cache *cache)
{
    pthread_mutex_lock(&cache->lock);
    struct kube_cache_counts counts = cache->counts;
    pthread_mutex_unlock(&cache->lock);
    return counts;
}
