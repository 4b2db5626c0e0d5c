/* trainjob.h: TrainJob, whose pod templates are in a runtime that trainhook cannot write to. Most
 * of these functions are its hooks. Private to the kinds. */
#pragma once
#include "compose/compose.h"
#include "kinds/jobset.h"
#include "merge/ballot.h"

/* Of trainhook's entry in spec.runtimePatches, which is never an input. */
#define WEBHOOK_MANAGER "trainhook.io/webhook"

/* The container that spec.trainer describes. */
#define TRAINER "node"

/* The replicated job that MPI and Flux equip. */
#define NODE_ROLE "node"

/* On a replicated job's template, and so on its Jobs. */
#define LABEL_STEP "trainer.kubeflow.org/trainjob-ancestor-step"

extern const struct kind train_job;

/* runtime.c: where the runtime is, and the sizes that Trainer gives its roles. */
extern const struct runtime_kind trainer_runtimes[];
json_t *fetch_runtime(const struct job *job, const struct cluster *cluster, struct faults *faults);
void read_runtime(struct job *job);

/* outline.c: with the plan's roles; and for the first, the containers that it has values for. */
json_t *runtime_from_plan(const struct plan *plan);
json_t *empty_runtime(const struct plan *plan);
/* "trainer", one of the initializers, or NULL. */
const char *trainer_step(const struct role *role);
/* Whether it gets the variables and resources of spec.trainer. */
bool is_a_node(const struct job *job, const struct role *role);

/* flux.c */
void read_flux(struct job *job);
/* Whether this field of the container goes to Flux's wrapper, rather than to the Pod. */
bool flux_wraps(const struct ballot *ballot, const struct field *field);
void screen_for_flux(const struct ballot *ballot);

/* resources.c */
bool takes_resources_per_node(const struct ballot *container);
const char *why_uncounted(const struct ballot *container, const struct slot *slot,
                          const struct offer *offer);
void put_resources_per_node(json_t *draft, const struct merge *merge, struct faults *faults);
void take_resources_per_node(json_t *draft, const struct plan *plan);
/* Keeps their spelling through an update, and those that it drops if trainhook had a say in them.
 */
void keep_resources_per_node(const struct update *update);

/* native.c: what a TrainJob says in Trainer's own fields, read as overrides. */
struct list native_overrides(const struct job *job);
struct list trainer_overrides(const struct job *job);
/* The replicated jobs of one entry of spec.runtimePatches. */
json_t *runtime_patch_jobs(const json_t *patch);
/* Whether this is a list of the Pod's that an entry replaces whole: tolerations, or of affinity. */
bool trainer_replaces(const struct field *field);
/* Whether it has podSpecOverrides or podTemplateOverrides. */
bool uses_older_dialect(const json_t *trainjob);
/* Whether two TrainJobs' specs differ at most in `suspend` and in where their Pods are placed. */
bool only_placement_differs(const json_t *a, const json_t *b);

/* screen.c */
void screen_for_trainer(struct ballot *ballot);
void check_for_trainer(const struct composition *composition, struct faults *faults);
const char *doubt_resource(const struct job *job, const char *resource);

/* child.c */
/* Whether JobSet or the Job controller sets this label or annotation on Pods. */
bool is_a_controllers_key(const char *key);
bool has_trainer_step(const json_t *object);
void complete_job(json_t *draft, const struct plan *plan, const char *role);
void complete_template(json_t *draft, const struct job *job, const struct role *role,
                       const struct plan *plan, const json_t *made);

/* pod_values.c */
json_t *pod_values(const struct role_merge *role);

/* webhook_entry.c: writes trainhook's entry, or removes it if there is nothing to say. */
void put_webhook_entry(json_t *draft, const struct composition *composition, struct faults *faults);
/* That entry never changes, and hides the lists of those ahead of it. */
void guard_webhook_entry(const struct update *update);

/* stand_in.c */
void add_trainer_env(const struct pod_place *place, json_t *pod);
void make_trainjob_pod(const struct pod_place *place, json_t *pod, json_t *owners);
