#include "merge/source.h"

#include "base/arena.h"

const struct source *source_new(enum level level, const struct policy *policy)
{
    return arena_of(struct source, level, policy);
}

void entry_add(struct list *entries, const struct override *override, struct entry model)
{
    struct entry *entry = arena_make(struct entry);
    *entry = model;
    entry->override = override;
    list_add(entries, entry);
}

void entries_add(struct list *entries, const struct list *overrides, struct entry model)
{
    list_each (const struct override, override, overrides)
        entry_add(entries, override, model);
}

int source_compare(const struct source *a, const struct source *b)
{
    if (a->level != b->level)
        return a->level < b->level ? -1 : 1;
    if (!a->policy || !b->policy)
        return 0;
    /* A manager or a namespace refines the cluster's defaults, but cannot undo what it enforces. */
    int nearer = a->policy->from_manager - b->policy->from_manager;
    if (!nearer)
        nearer = (a->policy->namespace != NULL) - (b->policy->namespace != NULL);
    if (nearer)
        return source_is_enforced(a) ? -nearer : nearer;
    return (a->policy->priority > b->policy->priority) -
           (a->policy->priority < b->policy->priority);
}

const char *entry_name(const struct entry *entry)
{
    const struct policy *policy = entry->source->policy;
    const char *label = entry->override->label;
    return policy ? text_format("%s (%s)", policy->title, label) : label;
}
