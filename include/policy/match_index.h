/* match_index.h: ruling out most policies for a job without touching them.
 *
 * Each fact about a job (its kind, each prefix and suffix of its namespace, each label) sets one
 * hashed bit, and a term of a match is a few bits, of which a matching job has at least one. The
 * terms of all policies lie side by side in a few bytes each, where the policies would miss the
 * cache. A job can have a bit by chance, so what passes the sieve must still be matched.
 * Private to the policy layer. */
#pragma once
#include "policy/match.h"

struct match {
    json_t *kinds, *namespaces;               /* arrays; NULL if the term is not given */
    struct list selector, namespace_selector; /* of struct requirement */
};

struct sieve;

struct sieve *sieve_new(const struct list *policies);

/* Those of the same `policies` that may match, in their order. */
struct list sieve_candidates(const struct sieve *sieve, const struct list *policies,
                             const struct subject *subject);
