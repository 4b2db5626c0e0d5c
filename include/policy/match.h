/* match.h: which policies apply to a job. */
#pragma once
#include "policy/policy.h"

/* Policies from any number of sources, prepared so that those that do not match cost little. Lives
 * in the current arena, keeps pointers to the policies, and may be read by many threads. */
struct policy_set;

struct policy_set *policy_set_new(const struct list *policies);

/* Of struct policy, in rising precedence as defaults: cluster policies, then namespaced ones, each
 * by priority and then name. A NULL set is empty. */
const struct list *policy_set_all(const struct policy_set *set);

struct subject {
    const char *kind, *namespace;
    json_t *labels; /* may be NULL */
    /* The namespace's labels, asked for only when a namespaceSelector has to decide, and at most
     * once per struct. NULL if they cannot be had, which matches no selector. */
    json_t *(*namespace_labels)(void *context);
    void *context;
    json_t *known_namespace_labels; /* start these two zeroed */
    bool asked;
};

/* Those that match, in the order of policy_set_all. */
struct list policies_matching(const struct policy_set *set, struct subject *subject);

/* Adds to such a list those of `more` that match, in their places. */
void policies_add_matching(struct list *matching, const struct list *more, struct subject *subject);

/* The first term that fails, in words, such as `match.namespaces: a is not one of b, c`; NULL
 * if the policy matches. */
const char *policy_mismatch(const struct policy *policy, struct subject *subject);

bool match_covers(const struct match *match, struct subject *subject);

/* The terms of a `spec.match` that has the right shape, or is NULL. */
const struct match *match_from(json_t *terms);
