#include "kube/policy_room.h"

#include "base/arena.h"
#include "base/text.h"

struct applicant {
    struct stored_policy *policy;
    size_t *namespace_used;
};

/* The last good version of a bad policy comes last, since only some replicas have it. */
static int by_turn(const void *first, const void *second)
{
    const struct stored_policy *a = (*(const struct applicant *const *)first)->policy;
    const struct stored_policy *b = (*(const struct applicant *const *)second)->policy;
    if (a->bad != b->bad)
        return a->bad ? 1 : -1;
    int order = strcmp(a->created, b->created);
    return order ? order : strcmp(a->name, b->name);
}

/* The store's order keeps the policies of a namespace together. */
static struct list applicants_in(const struct policy_store *store)
{
    struct list applicants = { 0 };
    const struct applicant *previous = NULL;
    for (size_t i = 0; i < store->count; i++) {
        struct stored_policy *policy = &store->policies[i];
        const char *slash = strchr(policy->name, '/');
        if (!slash || (policy->bad && !policy->text))
            continue;
        bool same = previous && strncmp(previous->policy->name, policy->name,
                                        (size_t)(slash - policy->name) + 1) == 0;
        struct applicant *applicant = arena_make(struct applicant);
        *applicant =
            (struct applicant){ policy, same ? previous->namespace_used : arena_make(size_t) };
        list_add(&applicants, applicant);
        previous = applicant;
    }
    return applicants;
}

static enum room take_room(size_t cost, size_t *namespace_used, size_t *used)
{
    if (cost > NAMESPACE_MAX_MEMORY - *namespace_used)
        return ROOM_OVER_SHARE;
    if (cost > NAMESPACED_MAX_MEMORY - *used)
        return ROOM_OVER_TOTAL;
    *namespace_used += cost;
    *used += cost;
    return ROOM_GIVEN;
}

void room_allot(struct policy_store *store)
{
    struct list applicants = applicants_in(store);
    list_sort(&applicants, by_turn);
    size_t used = 0;
    list_each (const struct applicant, applicant, &applicants) {
        struct stored_policy *policy = applicant->policy;
        policy->room = take_room(policy->cost, applicant->namespace_used, &used);
        if (policy->room != ROOM_GIVEN)
            store_drop_text(store, policy);
    }
}

bool room_awaits(const struct stored_policy *policy)
{
    return policy->room == ROOM_GIVEN && !policy->bad && !policy->text;
}

const char *room_lack(enum room room)
{
    if (room == ROOM_GIVEN)
        return NULL;
    return room == ROOM_OVER_SHARE
               ? text_format("loading it takes over what is left of its namespace's %zu MiB",
                             NAMESPACE_MAX_MEMORY >> 20)
               : text_format("loading it takes over what is left of the %zu MiB for all namespaces",
                             NAMESPACED_MAX_MEMORY >> 20);
}
