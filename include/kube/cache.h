/* cache.h: sharing reads between requests, so that a thousand Pods of one job cost a few. */
#pragma once
#include "base/text.h"
#include "kube/waiting.h"
#include "sys/clock.h"

struct kube_cache;

/* It lives in the current arena, and its entries in memory of their own. Closing takes NULL. */
struct kube_cache *kube_cache_new(void);
void kube_cache_close(struct kube_cache *cache);

struct kube_cache_counts {
    uint64_t hits; /* lookups answered by another's read */
    uint64_t misses;
};

struct kube_cache_counts kube_cache_counts(struct kube_cache *cache);

enum {
    CACHE_MAX_AGE = 2000, /* in milliseconds, from the start of a read */
    CACHE_MAX_ENTRIES = 256,
    CACHE_MAX_BYTES = 8 * 1024 * 1024,
};

/* Who besides its reader gets an answer. */
enum cache_sharing {
    SHARE_NEVER,        /* it says more about the reader than about the object: a timeout */
    SHARE_WITH_WAITERS, /* those who were waiting for this read */
    SHARE_UNTIL_OLD,
};

struct cache_answer {
    int status; /* the reader's own */
    const char *text;
    enum cache_sharing sharing;
};

struct cache_request {
    const char *key;
    bool refresh; /* take only a read that begins after this call does */
    int64_t deadline;
    const struct kube_waiting *waiting; /* may be NULL */
    /* Called in the caller's arena, with no lock held; it may be abandoned. */
    struct cache_answer (*read)(void *context);
    void *context;
};

/* The answer to a read of this key, in the current arena: a recent one, the one that is under way,
 * or a new one. Its text is NULL if the deadline passed while waiting for another's read. */
struct cache_answer kube_cache_read(struct kube_cache *cache, const struct cache_request *request);
