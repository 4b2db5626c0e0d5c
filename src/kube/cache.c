#include "kube/cache.h"

#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

/* One read. `answer` never changes once it is done, so its users copy it without the lock. */
struct entry {
    uint64_t serial;
    int64_t expiry;
    size_t users; /* the cache counts as one */
    size_t bytes; /* that the cache has counted */
    bool done;
    pthread_cond_t finished;
    struct cache_answer answer;
    char key[];
};

struct kube_cache {
    pthread_mutex_t lock;
    struct entry *entries[CACHE_MAX_ENTRIES]; /* oldest first, and at most one for a key */
    size_t count, bytes;
    struct kube_cache_counts counts; /* `misses` is also the serial of the latest read */
};

/* One lookup's hold on an entry, which ends with the run at the latest. */
struct hold {
    struct kube_cache *cache;
    struct entry *entry;
    bool reading;
};

static void let_go(struct entry *entry)
{
    if (--entry->users)
        return;
    pthread_cond_destroy(&entry->finished);
    free((char *)entry->answer.text);
    free(entry);
}

static void evict(struct kube_cache *cache, size_t position)
{
    struct entry *entry = cache->entries[position];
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

static void charge(struct kube_cache *cache, struct entry *entry, size_t bytes)
{
    entry->bytes += bytes;
    cache->bytes += bytes;
    trim(cache);
}

/* NULL when out of memory. */
static struct entry *begin_read(struct kube_cache *cache, const char *key, size_t position)
{
    size_t size = strlen(key) + 1;
    struct entry *entry = malloc(sizeof *entry + size);
    if (!entry)
        return NULL;
    *entry = (struct entry){ .serial = ++cache->counts.misses,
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

static void finish_read(struct hold *hold, struct cache_answer answer)
{
    struct kube_cache *cache = hold->cache;
    struct entry *entry = hold->entry;
    answer.text = answer.sharing == SHARE_NEVER ? NULL : strdup(answer.text);
    size_t size = answer.text ? strlen(answer.text) : 0;
    hold->reading = false;

    pthread_mutex_lock(&cache->lock);
    entry->answer = answer;
    entry->done = true;
    pthread_cond_broadcast(&entry->finished);
    size_t position = position_of(cache, entry->key);
    if (position < cache->count && cache->entries[position] == entry) {
        if (answer.text && answer.sharing == SHARE_UNTIL_OLD)
            charge(cache, entry, size);
        else
            evict(cache, position);
    }
    pthread_mutex_unlock(&cache->lock);
}

static void release(void *resource)
{
    struct hold *hold = resource;
    if (!hold->entry)
        return;
    if (hold->reading)
        finish_read(hold, (struct cache_answer){ .sharing = SHARE_NEVER });
    pthread_mutex_lock(&hold->cache->lock);
    let_go(hold->entry);
    pthread_mutex_unlock(&hold->cache->lock);
    hold->entry = NULL;
}

/* Unlocks meanwhile: the caller may have to queue for the CPU afterwards. */
static void await(struct kube_cache *cache, struct entry *entry, int64_t deadline,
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
static void acquire(struct hold *hold, const struct cache_request *request)
{
    struct kube_cache *cache = hold->cache;
    uint64_t outdated = request->refresh ? cache->counts.misses : 0;
    do {
        trim(cache);
        size_t position = position_of(cache, request->key);
        struct entry *entry = position < cache->count ? cache->entries[position] : NULL;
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
        if (wanted && entry->answer.text) {
            hold->entry = entry;
            cache->counts.hits++;
            return;
        }
        let_go(entry);
    } while (clock_until(request->deadline));
}

struct cache_answer kube_cache_read(struct kube_cache *cache, const struct cache_request *request)
{
    struct hold *hold = arena_make(struct hold);
    hold->cache = cache;
    arena_defer(release, hold);
    pthread_mutex_lock(&cache->lock);
    acquire(hold, request);
    pthread_mutex_unlock(&cache->lock);

    struct cache_answer answer = { 0 };
    if (hold->reading) {
        answer = request->read(request->context);
        if (hold->entry)
            finish_read(hold, answer);
    } else if (hold->entry) {
        answer = hold->entry->answer;
        answer.text = text_copy(answer.text, strlen(answer.text));
    }
    release(hold);
    return answer;
}

struct kube_cache *kube_cache_new(void)
{
    struct kube_cache *cache = arena_make(struct kube_cache);
    pthread_mutex_init(&cache->lock, NULL);
    return cache;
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
