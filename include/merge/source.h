/* source.h: where a value comes from, and which of two sources outranks the other. */
#pragma once
#include "policy/override.h"
#include "policy/policy.h"

/* Lowest first. */
enum level {
    LEVEL_INHERITED, /* what the pip container copies from the main one */
    LEVEL_DEFAULT,
    LEVEL_JOB_WIDE, /* the job's rank-env, which a template's own beats */
    LEVEL_TEMPLATE,
    LEVEL_OVERRIDE,
    LEVEL_NATIVE, /* the job's own fields that its controller lays over the templates */
    LEVEL_OWN,    /* trainhook's label */
    LEVEL_WARNED, /* enforced by a Warn policy */
    LEVEL_PINNED, /* what the plan holds for the Pods */
    LEVEL_ENFORCED,
};

/* One policy's list, or all of one of the job's levels. */
struct source {
    enum level level;
    const struct policy *policy; /* NULL for the job's */
};

/* An override, and whose it is. */
struct entry {
    const struct override *override;
    const struct source *source;
    bool native; /* the job's controller applies it by itself */
    bool claim;  /* made from a claim template */
};

const struct source *source_new(enum level level, const struct policy *policy);

/* Adds a struct entry like `model` for the override, or for each of them. */
void entry_add(struct list *entries, const struct override *override, struct entry model);
void entries_add(struct list *entries, const struct list *overrides, struct entry model);

static inline bool source_is_default(const struct source *source)
{
    return source->level <= LEVEL_DEFAULT;
}

static inline bool source_is_enforced(const struct source *source)
{
    return source->level >= LEVEL_WARNED;
}

/* Negative, zero or positive as `a` has lower, equal or higher precedence than `b`. */
int source_compare(const struct source *a, const struct source *b);

/* For messages: "ClusterTrainingPolicy gpu (enforced[0])". */
const char *entry_name(const struct entry *entry);
