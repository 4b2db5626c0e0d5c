#include "metrics/metrics.h"

#include "metrics/prometheus.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_POLICIES_BLAMED = 32 };

/* In microseconds. */
static const uint64_t latency_bounds[LATENCY_BUCKETS] = {
    250,   500,    1000,   2500,   5000,    10000,   25000,
    50000, 100000, 250000, 500000, 1000000, 5000000, 10000000,
};

const char *endpoint_name(enum endpoint endpoint)
{
    return endpoint == ENDPOINT_MUTATE ? "mutate" : "validate";
}

const char *step_name(enum step step)
{
    static const char *const names[STEPS] = {
        [STEP_OTHER] = "other", [STEP_JOB] = "job",       [STEP_POD] = "pod",
        [STEP_SCALE] = "scale", [STEP_POLICY] = "policy",
    };
    return names[step];
}

const char *outcome_name(enum outcome outcome)
{
    static const char *const names[OUTCOMES] = { "allowed", "patched", "refused" };
    return names[outcome];
}

enum outcome outcome_of(const struct decision *decision)
{
    if (faults_refuse(&decision->faults))
        return OUTCOME_REFUSED;
    return decision->patch ? OUTCOME_PATCHED : OUTCOME_ALLOWED;
}

size_t blamed_policies(const struct list *faults, const char **titles, size_t capacity)
{
    size_t count = 0;
    list_each (const struct fault, fault, faults) {
        bool known = !fault->policy;
        for (size_t i = 0; i < count && !known; i++)
            known = text_equal(titles[i], fault->policy);
        if (!known && count < capacity)
            titles[count++] = fault->policy;
    }
    return count;
}

void metrics_init(struct metrics *metrics)
{
    *metrics = (struct metrics){ .lock = PTHREAD_MUTEX_INITIALIZER };
}

static void free_values(struct label_values *label)
{
    for (size_t i = 1; i <= label->count; i++)
        free(label->values[i]);
}

void metrics_close(struct metrics *metrics)
{
    free_values(&metrics->tallies.kinds);
    free_values(&metrics->tallies.policies);
}

static size_t index_of(struct label_values *label, const char *value, size_t most)
{
    for (size_t i = 1; i <= label->count; i++)
        if (text_equal(label->values[i], value))
            return i;
    char *copy = value && label->count < most ? strdup(value) : NULL;
    if (!copy)
        return 0;
    label->values[++label->count] = copy;
    return label->count;
}

static const char *value_at(const struct label_values *label, size_t index)
{
    return index ? label->values[index] : "other";
}

static void count_blame(struct label_values *policies, const struct list *faults, uint64_t *counts)
{
    const char *titles[MOST_POLICIES_BLAMED];
    size_t count = blamed_policies(faults, titles, COUNT_OF(titles));
    for (size_t i = 0; i < count; i++)
        counts[index_of(policies, titles[i], MAX_POLICY_LABELS)]++;
}

void metrics_count_decision(struct metrics *metrics, enum endpoint endpoint,
                            const struct decision *decision, uint64_t microseconds)
{
    struct tallies *tallies = &metrics->tallies;
    size_t bucket = 0;
    while (bucket < LATENCY_BUCKETS && microseconds > latency_bounds[bucket])
        bucket++;
    pthread_mutex_lock(&metrics->lock);
    size_t kind = index_of(&tallies->kinds, decision->kind, MAX_KIND_LABELS);
    tallies->requests[kind][endpoint][decision->step][outcome_of(decision)]++;
    tallies->latencies[endpoint][bucket]++;
    tallies->microseconds[endpoint] += microseconds;
    tallies->claims_created += decision->claims_created;
    tallies->claims_adopted += decision->claims_adopted;
    for (enum check check = 0; check < CHECKS; check++)
        tallies->skipped[check] += decision->skipped[check];
    count_blame(&tallies->policies, &decision->faults.refusals, tallies->refusals);
    count_blame(&tallies->policies, &decision->faults.warnings, tallies->warnings);
    pthread_mutex_unlock(&metrics->lock);
}

void metrics_count_status(struct metrics *metrics, unsigned status)
{
    if (status < FIRST_ERROR_STATUS || status >= FIRST_ERROR_STATUS + ERROR_STATUSES)
        return;
    pthread_mutex_lock(&metrics->lock);
    metrics->tallies.errors[status - FIRST_ERROR_STATUS]++;
    pthread_mutex_unlock(&metrics->lock);
}

static void write_outcomes(struct family family, const char *kind, enum endpoint endpoint,
                           enum step step, const uint64_t *counts)
{
    for (unsigned outcome = 0; outcome < OUTCOMES; outcome++)
        if (counts[outcome])
            sample(family,
                   LABELS("endpoint", endpoint_name(endpoint), "step", step_name(step), "kind",
                          kind, "outcome", outcome_name(outcome)),
                   counts[outcome]);
}

static void write_requests(const struct tallies *tallies, struct buffer *page)
{
    struct family family = counter(page, "trainhook_requests_total", "Reviews decided.");
    for (size_t kind = 0; kind <= tallies->kinds.count; kind++)
        for (unsigned endpoint = 0; endpoint < ENDPOINTS; endpoint++)
            for (unsigned step = 0; step < STEPS; step++)
                write_outcomes(family, value_at(&tallies->kinds, kind), endpoint, step,
                               tallies->requests[kind][endpoint][step]);
}

static void write_latency(const struct tallies *tallies, struct family family,
                          enum endpoint endpoint)
{
    const char *name = endpoint_name(endpoint);
    uint64_t total = 0;
    for (size_t i = 0; i <= LATENCY_BUCKETS; i++) {
        total += tallies->latencies[endpoint][i];
        const char *bound =
            i < LATENCY_BUCKETS ? text_format("%g", (double)latency_bounds[i] / 1e6) : "+Inf";
        sample_part(family, "_bucket", LABELS("endpoint", name, "le", bound),
                    text_format("%" PRIu64, total));
    }
    sample_part(family, "_sum", LABELS("endpoint", name),
                text_format("%.6f", (double)tallies->microseconds[endpoint] / 1e6));
    sample_part(family, "_count", LABELS("endpoint", name), text_format("%" PRIu64, total));
}

static void write_blame(struct family family, const struct label_values *policies,
                        const uint64_t *counts)
{
    for (size_t i = 0; i <= policies->count; i++)
        if (counts[i])
            sample(family, LABELS("policy", value_at(policies, i)), counts[i]);
}

static void write_skipped(const struct tallies *tallies, struct buffer *page)
{
    static const char *const names[CHECKS] = {
        [CHECK_POD] = "pod", [CHECK_CRD] = "crd", [CHECK_QUOTA] = "quota"
    };
    struct family family =
        counter(page, "trainhook_checks_skipped_total",
                "Jobs judged without a check, since the API server gave no answer.");
    for (enum check check = 0; check < CHECKS; check++)
        sample(family, LABELS("check", names[check]), tallies->skipped[check]);
}

static void write_errors(const struct tallies *tallies, struct buffer *page)
{
    struct family family = counter(page, "trainhook_http_errors_total",
                                   "Requests answered with an HTTP error, and so not decided.");
    for (unsigned i = 0; i < ERROR_STATUSES; i++)
        if (tallies->errors[i])
            sample(family, LABELS("code", text_format("%u", FIRST_ERROR_STATUS + i)),
                   tallies->errors[i]);
}

void metrics_write(struct metrics *metrics, struct buffer *page)
{
    /* A copy, since writing allocates, and that may not happen under a lock. */
    struct tallies *tallies = arena_make(struct tallies);
    pthread_mutex_lock(&metrics->lock);
    *tallies = metrics->tallies;
    pthread_mutex_unlock(&metrics->lock);

    write_requests(tallies, page);
    struct family latency = histogram(page, "trainhook_request_duration_seconds",
                                      "Time from a review's last byte to its decision.");
    write_latency(tallies, latency, ENDPOINT_MUTATE);
    write_latency(tallies, latency, ENDPOINT_VALIDATE);
    write_blame(
        counter(page, "trainhook_policy_refusals_total", "Refusals that a policy had a part in."),
        &tallies->policies, tallies->refusals);
    write_blame(
        counter(page, "trainhook_policy_warnings_total", "Reviews that a policy warned of."),
        &tallies->policies, tallies->warnings);
    struct family claims = counter(page, "trainhook_claims_total", "Claims given to Pods.");
    sample(claims, LABELS("action", "created"), tallies->claims_created);
    sample(claims, LABELS("action", "adopted"), tallies->claims_adopted);
    write_skipped(tallies, page);
    write_errors(tallies, page);
}
