/* generate.h: random jobs and policies. Names and values come from small pools, so that sources
 * often meet in one field, with values that differ or are only spelt differently. */
#pragma once
#include "support/dice.h"
#include "workload/kind.h"

#include <jansson.h>

/* Every pod template has this init container, and it gets the rank env. */
#define GENERATED_INIT "setup"

/* Stands in the job wherever a later Kubernetes might have a field. */
#define UNKNOWN_MEMBER "\"future\":[9007199254740993,\"a\\u0000b\"]"

/* {"job", "overrides", "claims", "runtime", "policies"}: the two lists that the job's annotations
 * will hold stand beside it, and only a TrainJob has a runtime. */
json_t *generate_scenario(struct dice *dice, const struct kind *kind);
json_t *generate_policies(struct dice *dice, const struct kind *kind);

/* The job of a scenario as its author would send it. */
json_t *scenario_job(const json_t *scenario);

/* A copy with what kube-apiserver does to a built-in kind: defaults filled in, empty values dropped
 * and quantities respelt. Without `built_in`, only what a controller's typed update does too. */
json_t *with_server_defaults(const json_t *object, bool built_in);
