#include "kube/pool.h"

#include "base/arena.h"
#include "sys/clock.h"

#include <stdlib.h>

struct pool {
    pthread_mutex_t lock;
    pthread_cond_t returned;
    size_t taken, idle_count;
    /* A stack, so that the warmest connection is used first and the others grow old. */
    struct handle *idle[POOL_MOST_HANDLES];
};

static void handle_free(struct handle *handle)
{
    if (!handle)
        return;
    curl_easy_cleanup(handle->easy);
    curl_multi_cleanup(handle->multi);
    free(handle);
}

static struct handle *handle_new(void)
{
    struct handle *handle = malloc(sizeof *handle);
    if (!handle)
        return NULL;
    *handle = (struct handle){ .multi = curl_multi_init(), .easy = curl_easy_init() };
    if (handle->multi && handle->easy)
        return handle;
    handle_free(handle);
    return NULL;
}

struct pool *pool_new(void)
{
    struct pool *pool = arena_make(struct pool);
    *pool = (struct pool){ PTHREAD_MUTEX_INITIALIZER, .returned = PTHREAD_COND_INITIALIZER };
    return pool;
}

void pool_close(struct pool *pool)
{
    while (pool->idle_count)
        handle_free(pool->idle[--pool->idle_count]);
}

struct handle *pool_take(struct pool *pool, int64_t deadline)
{
    pthread_mutex_lock(&pool->lock);
    while (pool->taken == POOL_MOST_HANDLES && clock_wait(&pool->returned, &pool->lock, deadline))
        continue;
    bool allowed = pool->taken < POOL_MOST_HANDLES;
    pool->taken += allowed;
    struct handle *handle = allowed && pool->idle_count ? pool->idle[--pool->idle_count] : NULL;
    pthread_mutex_unlock(&pool->lock);

    if (allowed && !handle) {
        handle = handle_new();
        if (!handle)
            pool_return(pool, NULL);
    }
    return handle;
}

/* Moves them to `stale`, and returns how many there are. */
static size_t remove_stale(struct pool *pool, struct handle **stale)
{
    int64_t oldest = clock_now() - POOL_LONGEST_IDLE_SECONDS * 1000;
    size_t count = 0;
    for (size_t i = 0; i < pool->idle_count; i++) {
        if (pool->idle[i]->idle_since < oldest)
            stale[count++] = pool->idle[i];
        else
            pool->idle[i - count] = pool->idle[i];
    }
    pool->idle_count -= count;
    return count;
}

void pool_return(struct pool *pool, struct handle *handle)
{
    if (handle) {
        curl_easy_reset(handle->easy);
        handle->idle_since = clock_now();
    }
    struct handle *stale[POOL_MOST_HANDLES];
    pthread_mutex_lock(&pool->lock);
    size_t count = remove_stale(pool, stale);
    if (handle)
        pool->idle[pool->idle_count++] = handle;
    pool->taken--;
    pthread_cond_signal(&pool->returned);
    pthread_mutex_unlock(&pool->lock);
    while (count)
        handle_free(stale[--count]);
}
