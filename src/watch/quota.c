#include "watch/quota.h"

#include "base/arena.h"
#include "base/text.h"

struct applicant {
    struct stored_policy *policy;
    size_t *namespace_used;
};

/* The last good version of a bad policy comes last, since only some replicas have it. */
static int by_precedence(const void *first, const void *second)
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

static enum fit take_quota(size_t cost, size_t *namespace_used, size_t *used)
{
    if (cost > NAMESPACE_MAX_MEMORY - *namespace_used)
        return OVER_NAMESPACE_QUOTA;
    if (cost > NAMESPACED_MAX_MEMORY - *used)
        return OVER_TOTAL_QUOTA;
    *namespace_used += cost;
    *used += cost;
    return FITS;
}

void quota_allot(struct policy_store *store)
{
    struct list applicants = applicants_in(store);
    list_sort(&applicants, by_precedence);
    size_t used = 0;
    list_each (const struct applicant, applicant, &applicants) {
        struct stored_policy *policy = applicant->policy;
        policy->fit = take_quota(policy->cost, applicant->namespace_used, &used);
        if (policy->fit != FITS)
            store_drop_text(store, policy);
    }
}

bool quota_awaits_text(const struct stored_policy *policy)
{
    return policy->fit == FITS && !policy->bad && !policy->text;
}

const char *quota_excess(enum fit fit)
{
    if (fit == FITS)
        return NULL;
    return fit == OVER_NAMESPACE_QUOTA
               ? text_format("loading it takes over what is left of its namespace's %zu MiB",
                             NAMESPACE_MAX_MEMORY >> 20)
               : text_format("loading it takes over what is left of the %zu MiB for all namespaces",
                             NAMESPACED_MAX_MEMORY >> 20);
}
