#include "policy/match.h"

#include "base/arena.h"
#include "base/syntax.h"
#include "json/tree.h"
#include "policy/match_index.h"
#include "policy/pattern.h"
#include "policy/selector.h"

#include <string.h>

struct policy_set {
    struct list policies;
    const struct match_index *index;
};

enum term { NO_TERM, OWN_NAMESPACE, KINDS, NAMESPACES, SELECTOR, NAMESPACE_SELECTOR };

const struct match *match_from(json_t *terms)
{
    return arena_of(struct match, .kinds = tree_get(terms, "kinds"),
                    .namespaces = tree_get(terms, "namespaces"),
                    .selector = selector_from(tree_get(terms, "selector")),
                    .namespace_selector = selector_from(tree_get(terms, "namespaceSelector")));
}

static int by_precedence(const void *first, const void *second)
{
    const struct policy *a = *(const struct policy *const *)first;
    const struct policy *b = *(const struct policy *const *)second;
    if (!a->namespace != !b->namespace)
        return a->namespace ? 1 : -1;
    if (a->priority != b->priority)
        return a->priority > b->priority ? 1 : -1;
    int order = strcmp(a->name, b->name);
    /* A file and the cluster may each hold a policy of one name. */
    return order ? order : strcmp(a->pinned, b->pinned);
}

struct policy_set *policy_set_new(const struct list *policies)
{
    struct policy_set *set = arena_make(struct policy_set);
    list_add_all(&set->policies, policies);
    list_sort(&set->policies, by_precedence);
    set->index = match_index_new(&set->policies);
    return set;
}

const struct list *policy_set_all(const struct policy_set *set)
{
    static const struct list none;
    return set ? &set->policies : &none;
}

static json_t *namespace_labels(struct subject *subject)
{
    if (!subject->asked && subject->namespace_labels)
        subject->known_namespace_labels = subject->namespace_labels(subject->context);
    subject->asked = true;
    return subject->known_namespace_labels;
}

/* The namespace's labels come last, since they may take a call to the API server. */
static enum term failing_term(const struct policy *policy, struct subject *subject)
{
    const struct match *match = policy->match;
    if (policy->namespace && !text_equal(policy->namespace, subject->namespace))
        return OWN_NAMESPACE;
    if (match->kinds && !tree_has_text(match->kinds, subject->kind))
        return KINDS;
    if (match->namespaces && !patterns_match(match->namespaces, subject->namespace))
        return NAMESPACES;
    if (selector_unmet(&match->selector, subject->labels))
        return SELECTOR;
    if (match->namespace_selector.count == 0)
        return NO_TERM;
    json_t *labels = namespace_labels(subject);
    return !labels || selector_unmet(&match->namespace_selector, labels) ? NAMESPACE_SELECTOR
                                                                         : NO_TERM;
}

bool match_covers(const struct match *match, struct subject *subject)
{
    return failing_term(&(struct policy){ .match = match }, subject) == NO_TERM;
}

void policies_add_matching(struct list *matching, const struct list *more, struct subject *subject)
{
    list_each (const struct policy, policy, more)
        if (failing_term(policy, subject) == NO_TERM)
            list_add(matching, policy);
    if (more->count > 0)
        list_sort(matching, by_precedence);
}

struct list policies_matching(const struct policy_set *set, struct subject *subject)
{
    struct list matching = { 0 };
    if (policy_set_all(set)->count == 0)
        return matching;
    struct list candidates = match_candidates(set->index, &set->policies, subject);
    list_each (const struct policy, policy, &candidates)
        if (failing_term(policy, subject) == NO_TERM)
            list_add(&matching, policy);
    return matching;
}

static const char *selector_mismatch(const struct list *selector, const json_t *labels)
{
    return requirement_mismatch(selector_unmet(selector, labels), labels);
}

const char *policy_mismatch(const struct policy *policy, struct subject *subject)
{
    const struct match *match = policy->match;
    const char *namespace = text_printable(subject->namespace, LONGEST_DNS_SUBDOMAIN);
    switch (failing_term(policy, subject)) {
    case OWN_NAMESPACE:
        return text_format("metadata.namespace: the job is in %s, not in %s", namespace,
                           policy->namespace);
    case KINDS:
        return text_format("match.kinds: %s is not one of %s", subject->kind,
                           texts_listing(match->kinds));
    case NAMESPACES:
        return text_format("match.namespaces: %s is not one of %s", namespace,
                           texts_listing(match->namespaces));
    case SELECTOR:
        return text_format("match.selector: %s",
                           selector_mismatch(&match->selector, subject->labels));
    case NAMESPACE_SELECTOR:
        if (!namespace_labels(subject))
            return text_format("match.namespaceSelector: the labels of namespace %s are not known",
                               namespace);
        return text_format(
            "match.namespaceSelector: %s",
            selector_mismatch(&match->namespace_selector, namespace_labels(subject)));
    default:
        return NULL;
    }
}
