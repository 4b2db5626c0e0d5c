/* cache.h: sharing reads between requests, so that a thousand Pods of one job cost a few. An answer
 * is parsed once, into an arena of its own, and then costs its users nothing whatever its size. */
#pragma once
#include "base/arena.h"
#include "base/text.h"
#include "kube/waiting.h"
#include "sys/clock.h"

struct kube_cache;

/* It lives in the current arena. Its answers draw on `budget`, which may be NULL. */
struct kube_cache *kube_cache_new(struct budget *budget);

/* Both take NULL, and need no arena. Sweeping frees the answers that have grown old. */
void kube_cache_sweep(struct kube_cache *cache);
void kube_cache_close(struct kube_cache *cache);

struct kube_cache_counts {
    uint64_t hits; /* lookups answered by another's read */
    uint64_t misses;
};

struct kube_cache_counts kube_cache_counts(struct kube_cache *cache);

enum {
    CACHE_MAX_AGE = 2000, /* in milliseconds, from the start of a read */
    CACHE_MAX_ENTRIES = 512,
    CACHE_MAX_BYTES = 24 * 1024 * 1024,
};

struct cache_request {
    const char *key;
    bool refresh; /* take only a read that begins after this call does */
    int64_t deadline;
    const struct kube_waiting *waiting; /* may be NULL */
};

/* It lasts until the current run ends, and so does its answer. */
struct cache_hold {
    const void *answer; /* a recent one, or that of the read that was under way; or else NULL */
    bool reading;       /* there was none: the holder is to read, and to fill it in */
    struct kube_cache *cache;
    struct cache_entry *entry;
};

/* With neither an answer nor a read to do, the deadline passed while waiting for another's. */
struct cache_hold *kube_cache_hold(struct kube_cache *cache, const struct cache_request *request);

/* Who besides its reader gets an answer. */
enum cache_sharing {
    SHARE_NEVER,        /* it says more about the reader than about the object: a timeout */
    SHARE_WITH_WAITERS, /* those who were waiting for this read */
    SHARE_UNTIL_OLD,
};

/* Sets the hold's answer to what `make` returns, which runs in the answer's own arena. If that runs
 * out, the caller's run is abandoned too. */
void kube_cache_fill(struct cache_hold *hold, const void *(*make)(void *context), void *context);

/* Ends the read. */
void kube_cache_share(struct cache_hold *hold, enum cache_sharing sharing);
