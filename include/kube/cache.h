/* cache.h: sharing reads between requests, so that a thousand Pods of one job cost a few. */
#pragma once
#include "base/text.h"

struct kube_cache;

/* NULL when out of memory. Neither needs an arena, and kube_cache_free takes NULL. */
struct kube_cache *kube_cache_new(void);
void kube_cache_free(struct kube_cache *cache);

struct kube_cache_counts {
    uint64_t hits; /* lookups answered by another's read */
    uint64_t misses;
};

struct kube_cache_counts kube_cache_counts(struct kube_cache *cache);
