/* match_index.h: ruling out most policies for a job without touching them.
 *
 * Each fact about a job (its kind, each prefix and suffix of its namespace, each label) sets one
 * hashed bit, and a term of a match is a few bits, of which a matching job has at least one. The
 * terms of all policies lie side by side in a few bytes each, where the policies would miss the
 * cache. A job can have a bit by chance, so what passes the index must still be matched.
 * Without it, 1,000 policies that do not match more than double the cost of a job.
 * Private to the policy layer. */
#pragma once
#include "policy/match.h"

struct match {
    json_t *kinds, *namespaces;               /* arrays; NULL if the term is not given */
    struct list selector, namespace_selector; /* of struct requirement */
};

struct match_index;

struct match_index *match_index_new(const struct list *policies);

/* Those of the same `policies` that may match, in their order. */
struct list match_candidates(const struct match_index *index, const struct list *policies,
                             const struct subject *subject);
