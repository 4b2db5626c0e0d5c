/* job.h: a training job of any kind, seen as a list of roles. */
#pragma once
#include "base/faults.h"
#include "workload/kinds.h"

#define JOB_MAX_ROLES 1000

/* The API server cuts a generateName to this length and adds the random characters. */
enum { LONGEST_NAME_PREFIX = 58, RANDOM_CHARACTERS = 5 };

struct role {
    const char *name; /* as the job spells it */
    json_t *template; /* a PodTemplateSpec */
    size_t position;  /* among the job's roles */
    bool indexed;     /* whether its Pods have an index */
    int64_t jobs;     /* the child Jobs of a replicated job; otherwise 1 */
    int64_t indexes;  /* the replicas, or each Job's completions */
    /* With an elastic role at its maxReplicas: the most indexes that each Job may get, and the most
     * Pods that the whole role runs at once. */
    int64_t most_indexes, most_pods;
    json_t *job_template;     /* of a replicated job; otherwise NULL */
    const char *trainer_step; /* in a TrainJob: "trainer", one of the initializers, or NULL */
};

struct job {
    const struct kind *kind;
    json_t *object;
    const char *namespace;
    const char *name;        /* NULL while it has only a generateName */
    size_t name_length;      /* of the name that it has or will get */
    json_t *runtime;         /* a TrainJob's */
    struct list roles;       /* of struct role */
    int64_t replicas;        /* of all its replica types, if it has those */
    json_t *roles_by_name;   /* lower-case name to position */
    json_t *jobset_claims;   /* every template of volumeClaimPolicies; an array, or NULL */
    json_t *implied_volumes; /* as keys: the volumes that Pods get without the job declaring them */
    struct list controller_volumes; /* of struct controller_volume, each with its plain path */
    bool launcher_is_ranked;        /* runLauncherAsWorker, or runLauncherAsNode */
};

/* Reads the roles of `object`, or those of `runtime` for a TrainJob. Refuses, with the field, a job
 * whose structure is not that of its kind, and returns false. */
bool job_read(struct job *job, const struct kind *kind, json_t *object, json_t *runtime,
              const char *namespace, struct faults *faults);

/* Letter case is ignored. NULL if there is none. */
struct role *job_role(const struct job *job, const char *name);

struct list job_role_names(const struct job *job);

/* The same job with roles of its own, whose templates may be replaced. */
struct job *job_copy(const struct job *job);

/* Puts the role's template into a draft of the job's object. Not for a TrainJob. */
void job_put_template(const struct job *job, const struct role *role, json_t *draft);

/* The volume that the controller mounts at this path of the role's main container, or NULL. */
const char *controller_mount(const struct job *job, const struct role *role, const char *path);

/* Whether the role's Pods get this volume without the job declaring it. */
bool role_gets_volume(const struct job *job, const struct role *role, const char *name);
