/* metrics.h: counts of what was answered. Any thread may add to them, with no arena. */
#pragma once
#include "wire/review.h"

#include <pthread.h>

enum outcome { OUTCOME_ALLOWED, OUTCOME_PATCHED, OUTCOME_REFUSED, OUTCOMES };

enum {
    ENDPOINTS = ENDPOINT_VALIDATE + 1,
    STEPS = STEP_POLICY + 1,
    LATENCY_BUCKETS = 14,
    /* Past these bounds, a label's value is "other". */
    MAX_KIND_LABELS = 32,
    MAX_POLICY_LABELS = 200,
    FIRST_ERROR_STATUS = 400,
    ERROR_STATUSES = 200,
};

/* Labels, which logs use too. */
const char *endpoint_name(enum endpoint endpoint);
const char *step_name(enum step step);
const char *outcome_name(enum outcome outcome);
enum outcome outcome_of(const struct decision *decision);

/* The titles of the policies behind `faults` (of struct fault), each once, up to `capacity` of
 * them. Returns how many. */
size_t blamed_policies(const struct list *faults, const char **titles, size_t capacity);

/* The values that a label has had, in the order first seen. Index 0 stands for all the rest. */
struct label_values {
    char *values[MAX_POLICY_LABELS + 1];
    size_t count;
};

struct tallies {
    struct label_values kinds, policies;
    uint64_t requests[MAX_KIND_LABELS + 1][ENDPOINTS][STEPS][OUTCOMES];
    uint64_t refusals[MAX_POLICY_LABELS + 1], warnings[MAX_POLICY_LABELS + 1];
    uint64_t latencies[ENDPOINTS][LATENCY_BUCKETS + 1], microseconds[ENDPOINTS];
    uint64_t claims_created, claims_adopted;
    uint64_t skipped[CHECKS];
    uint64_t errors[ERROR_STATUSES];
};

struct metrics {
    pthread_mutex_t lock;
    struct tallies tallies;
};

void metrics_init(struct metrics *metrics);
void metrics_close(struct metrics *metrics);

void metrics_count_decision(struct metrics *metrics, enum endpoint endpoint,
                            const struct decision *decision, uint64_t microseconds);

/* Counts a 4xx or 5xx, and ignores any other. */
void metrics_count_status(struct metrics *metrics, unsigned status);

/* Adds them all to `page`, in the current arena. */
void metrics_write(struct metrics *metrics, struct buffer *page);
