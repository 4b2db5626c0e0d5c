/* trial.h: holding generated jobs to properties, and making a case that fails smaller.
 * PROPERTY_SEED is the first seed and PROPERTY_CASES the number of cases for each kind. */
#pragma once
#include "support/generate.h"
#include "support/testbed.h"

/* A scenario's job on its way through /mutate. */
struct trial {
    const struct kind *kind;
    uint64_t seed;
    json_t *scenario;
    struct testbed *testbed;
    json_t *sent;
    struct outcome first;
};

struct property {
    const char *(*holds)(const struct trial *trial); /* NULL, or "what is wrong: the details" */
    bool of_refusals_too;
};

uint64_t kind_count(void);

/* For the kind at this position. `properties` ends with a zeroed one. */
void run_trials(size_t position, const struct property *properties);

/* The same trial with another scenario. */
struct trial trial_of(struct trial trial, json_t *scenario);

struct testbed *testbed_with(const struct trial *trial, json_t *policies);
json_t *as_received(const struct trial *trial, json_t *job);
size_t unknown_members(const json_t *job);

/* These two give a failure, or NULL: for a refusal or a patch, and for values that differ. */
const char *disturbance(const char *what, struct outcome outcome);
const char *difference(const char *what, const json_t *got, const json_t *expected);

/* The job's Pods after the Pod step; NULL, with the reason in `failure`, if that goes wrong. */
json_t *admitted_pods(const struct trial *trial, int64_t most, const char **failure);

/* Read from the Pods, where a TrainJob has them too, in one spelling and with lists as sets. */
json_t *winning_values(const struct trial *trial, const char **failure);
