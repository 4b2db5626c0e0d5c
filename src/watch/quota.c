#include "watch/quota.h"

#include "base/arena.h"

/* For what the store holds of a policy beside its text. */
enum { SIZE_OF_A_POLICY = 256 };

/* The store's order keeps the policies of a namespace together. */
struct namespace
{
    size_t first, end, size;
};

static struct list namespaces_in(const struct policy_store *store, size_t *total)
{
    struct list namespaces = { 0 };
    struct namespace *last = NULL;
    for (size_t i = 0; i < store->count; i++) {
        const char *name = store->policies[i].name;
        if (!last || strncmp(store->policies[last->first].name, name, strcspn(name, "/") + 1) != 0)
            list_add(&namespaces, last = arena_of(struct namespace, .first = i));
        last->end = i + 1;
        last->size += SIZE_OF_A_POLICY + store->policies[i].size;
        *total += SIZE_OF_A_POLICY + store->policies[i].size;
    }
    return namespaces;
}

static int smallest_first(const void *first, const void *second)
{
    const struct namespace *a = *(void *const *)first;
    const struct namespace *b = *(void *const *)second;
    if (a->size != b->size)
        return a->size < b->size ? -1 : 1;
    return a->first < b->first ? -1 : 1;
}

void quota_allot(struct policy_store *store)
{
    size_t total = 0;
    struct list namespaces = namespaces_in(store, &total);
    if (total > NAMESPACES_MAX_SIZE)
        list_sort(&namespaces, smallest_first);
    size_t used = 0;
    list_each (const struct namespace, namespace, &namespaces) {
        enum standing room = namespace->size > NAMESPACE_MAX_SIZE ? STANDING_NAMESPACE_FULL
                             : used + namespace->size > NAMESPACES_MAX_SIZE ? STANDING_NO_ROOM
                                                                            : STANDING_IN_FORCE;
        used += room == STANDING_IN_FORCE ? namespace->size : 0;
        for (size_t i = namespace->first; i < namespace->end; i++)
            store_set_room(store, &store->policies[i], room);
    }
}
