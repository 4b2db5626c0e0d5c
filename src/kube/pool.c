#include "kube/pool.h"

#include "kube/clock.h"

#include <stdlib.h>

/* What a burst leaves open afterwards. */
enum { MOST_IDLE = 16 };

struct pool {
    pthread_mutex_t lock;
    pthread_cond_t returned;
    size_t taken, idle_count;
    struct handle *idle[MOST_IDLE]; /* a stack, so that the warmest connection is used first */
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
    *handle = (struct handle){ curl_multi_init(), curl_easy_init() };
    if (handle->multi && handle->easy)
        return handle;
    handle_free(handle);
    return NULL;
}

struct pool *pool_new(void)
{
    struct pool *pool = malloc(sizeof *pool);
    if (pool)
        *pool = (struct pool){ PTHREAD_MUTEX_INITIALIZER, .returned = PTHREAD_COND_INITIALIZER };
    return pool;
}

void pool_free(struct pool *pool)
{
    while (pool && pool->idle_count)
        handle_free(pool->idle[--pool->idle_count]);
    free(pool);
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

void pool_return(struct pool *pool, struct handle *handle)
{
    if (handle)
        curl_easy_reset(handle->easy);
    pthread_mutex_lock(&pool->lock);
    bool kept = handle && pool->idle_count < MOST_IDLE;
    if (kept)
        pool->idle[pool->idle_count++] = handle;
    pool->taken--;
    pthread_cond_signal(&pool->returned);
    pthread_mutex_unlock(&pool->lock);
    if (!kept)
        handle_free(handle);
}
