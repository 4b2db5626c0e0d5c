/* testbed.h: the review path with a cluster in memory, for tests that make their inputs up. It
 * needs no Check, so that the fuzzers can use it too: what goes wrong aborts. */
#pragma once
#include "wire/review.h"

#define TESTBED_NAMESPACE "team-a"
#define TESTBED_CONTROLLER "a-controller"
#define TESTBED_MIRROR "a-manager"
#define TESTBED_NOW 1798761600 /* 2027-01-01T00:00:00Z */

/* Printed along with a violation, to say which input it was. */
extern const char *testbed_label;

_Noreturn void violated(const char *format, ...) PRINTF_LIKE(1, 2);
#define require(condition, ...) ((condition) ? (void)0 : violated(__VA_ARGS__))

struct testbed {
    const struct policy_set *policies;
    json_t *objects; /* by plural, then by name */
    bool unreachable;
    /* The claim that a request made last, as text, since the request's arena goes away. */
    char claim[8192];
    size_t claim_length;
};

/* Both are arrays, or NULL. A policy that does not load is left out, and added to `faults`. */
struct testbed *testbed_new(json_t *policies, json_t *objects, struct faults *faults);

void testbed_add(struct testbed *testbed, json_t *object);

/* The job as the API server would store it, which the testbed then has. */
json_t *testbed_store(struct testbed *testbed, json_t *job);

/* The first Pods of each role of a stored job, as its controllers would send them. The testbed gets
 * the objects in between. */
json_t *testbed_pods(struct testbed *testbed, json_t *job, int64_t most_per_role);

/* An AdmissionReview: an UPDATE with `old`, and a CREATE without. */
json_t *review_for(json_t *object, json_t *old);
json_t *review_for_scale(const json_t *job, int64_t from, int64_t to);

struct outcome {
    unsigned status;
    const char *refusal; /* NULL if it is allowed; without a 200, the body */
    json_t *warnings;    /* an array, or NULL */
    json_t *patch;       /* or NULL */
    json_t *object;      /* what the patch makes of the request's object; NULL without a patch */
    size_t arena_bytes;
    double cpu_seconds;
};

/* Calls review_answer and nothing else. */
void testbed_exchange(struct testbed *testbed, enum endpoint endpoint, struct span body,
                      struct exchange *exchange);

/* Requires what must hold of any answer to `body`, and releases the exchange. */
struct outcome outcome_of(enum endpoint endpoint, struct span body, struct exchange *exchange);

/* Both of those, for a text or for a review. */
struct outcome testbed_answer(struct testbed *testbed, enum endpoint endpoint, struct span body);
struct outcome testbed_send(struct testbed *testbed, enum endpoint endpoint, const json_t *review);

struct span span_of(const char *text);

/* The values of a YAML text, which must be sound. */
json_t *documents_of(struct span text);
