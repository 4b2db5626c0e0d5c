/* native.h: what a TrainJob says in Trainer's own fields, read as overrides. */
#pragma once
#include "policy/fields.h"
#include "workload/job.h"

/* Of trainhook's entry in spec.runtimePatches, which is never an input. */
#define WEBHOOK_MANAGER "trainhook.io/webhook"

/* The replicated jobs of one entry of spec.runtimePatches. */
json_t *runtime_patch_jobs(const json_t *patch);

/* Of struct override: the entries of all three dialects. */
struct list native_overrides(const json_t *trainjob);

/* The same, with only the Pod's settings that `wanted` picks. */
struct list native_overrides_of(const json_t *trainjob, bool (*wanted)(enum field_id id));

/* Whether this is a list of the Pod's that an entry replaces whole: tolerations, or of affinity. */
bool trainer_replaces(enum field_id id);

/* Whether an update may change this with no need of the runtime. */
bool is_placement(enum field_id id);

/* Of struct override: spec.trainer and spec.initializer, for the roles that they reach. */
struct list trainer_overrides(const struct job *job);

/* Whether it has podSpecOverrides or podTemplateOverrides. */
bool uses_older_dialect(const json_t *trainjob);

/* Whether two TrainJobs' specs differ at most in `suspend` and in where their Pods are placed. */
bool only_placement_differs(const json_t *a, const json_t *b);
