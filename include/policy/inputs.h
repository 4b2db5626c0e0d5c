/* inputs.h: what a job's author asks for in the job's annotations. */
#pragma once
#include "policy/documents.h"
#include "policy/version.h"

struct inputs {
    /* Of struct override: pod-spec-overrides, then the shorthands, expanded. Each is labelled with
     * its annotation: "trainhook.io/pod-spec-overrides[0]", "trainhook.io/mounts". */
    struct list overrides;
    struct list claim_templates;  /* of struct claim_template */
    struct list injected_volumes; /* of char */
    const char *rank_env;         /* as written, or NULL */
    struct list declined;         /* of char: the names of default entries */
    json_t *resolved;             /* as given to inputs_read */
    json_t *unresolved; /* by annotation, the lists with conditions or variables; or NULL */
    int64_t version;    /* of the plan whose rules they were read by */
};

/* Whether the object has the plan, or a `trainhook.io/` annotation of its author's, known or not.
 */
bool has_trainhook_annotation(const json_t *object);

/* Refuses unknown `trainhook.io/` annotations and every fault in the known ones, and keeps what was
 * good. Ignores the plan. A list in `resolved` takes the place of that annotation's. Either object
 * may be NULL. */
bool inputs_read(json_t *annotations, int64_t version, json_t *resolved, struct inputs *inputs,
                 struct faults *faults);

/* Refuses `trainhook.io/` annotations among those that a job hands to its children, in a role
 * or else in a field. Only a template `of_pods` may have some: rank-env and main-container. */
void inputs_check_template(json_t *annotations, bool of_pods, const char *role, const char *field,
                           struct faults *faults);

/* Refuses each input annotation that an update adds, changes or removes. */
void inputs_check_unchanged(json_t *annotations, json_t *old_annotations, struct faults *faults);
