/* stand_in.h: the objects that a job's controllers would make, as far as the Pod step reads them.
 * Only `render --pods` needs these; the server sees the real ones. */
#pragma once
#include "workload/job.h"

/* One Pod of a job that has a name and a uid. */
struct pod_place {
    const struct job *job;
    const struct role *role;
    int64_t group, index;
};

/* The Pod at this place. Adds to the array `owners` the objects between it and its job. Unless its
 * kind has a make_pod, it is the job's own, and has the name and labels of the description. */
json_t *stand_in_pod(const struct pod_place *place, json_t *owners);

/* The rest is for the kinds' hooks. */

/* A child of `owner`, which is added to `owners`. */
json_t *stand_in_child(const struct kind *kind, const char *name, const json_t *owner,
                       json_t *owners);
void put_owner(json_t *object, const json_t *owner);
void put_metadata(json_t *object, const char *key, const char *text);
void put_label(json_t *object, const char *key, const char *text);
void put_label_and_annotation(json_t *object, const char *key, const char *text);

/* Appends a variable to each container of a draft's `list`, or only to the one named. */
struct env_target {
    json_t *pod;
    const char *list, *only;
};

void set_variable(const struct env_target *target, json_t *variable);
void set_text(const struct env_target *target, const char *name, const char *text); /* or NULL */
void set_number(const struct env_target *target, const char *name, int64_t number);
void set_field(const struct env_target *target, const char *name, const char *field_path);

/* "bert-worker-0" */
const char *replica_host(const struct job *job, const char *role, int64_t index);

/* A string or an integer, as text. */
const char *text_of(const json_t *value, const char *fallback);
const char *decimal(int64_t number);
