/* pool.h: a bounded set of libcurl handles, each of which keeps one connection open. The pool
 * lives in the arena of pool_new, and nothing else here uses one. */
#pragma once
#include <curl/curl.h>
#include <stdint.h>

enum {
    POOL_MOST_HANDLES = 160,
    /* Under the idle limits of common load balancers, which may drop a connection in silence. */
    POOL_LONGEST_IDLE_SECONDS = 30,
};

struct handle {
    CURLM *multi; /* owns the connection, and lets a wait include a descriptor of ours */
    CURL *easy;
    int64_t idle_since;
};

struct pool;

struct pool *pool_new(void);
void pool_close(struct pool *pool);

/* A handle with no options set. NULL if none came free by the deadline, or none could be made. */
struct handle *pool_take(struct pool *pool, int64_t deadline);

/* Also closes the handles that a past burst has left idle for too long. */
void pool_return(struct pool *pool, struct handle *handle);
