/* job.h: a training job of any kind, seen as a list of roles. */
#pragma once
#include "base/path.h"
#include "workload/kind.h"

#define JOB_MAX_ROLES 1000

/* The API server cuts a generateName to this length and adds the random characters. */
enum { LONGEST_NAME_PREFIX = 58, RANDOM_CHARACTERS = 5 };

struct role {
    const char *name; /* as the job spells it */
    json_t *template; /* a PodTemplateSpec */
    const struct path *template_at;
    json_t *object;          /* the role's own, which has the template and the counts */
    json_t *child_template;  /* or NULL */
    size_t position;         /* among the job's roles */
    bool indexed;            /* whether its Pods have an index */
    bool never_restarts;     /* its Pods are known to get that restartPolicy */
    bool prepares;           /* it only fetches what the others train with */
    bool claims_by_name;     /* a claim template without targets passes it by */
    bool grouped;            /* its Pods are numbered by their group too */
    int64_t groups, indexes; /* it has a Pod for each index of each group */
    /* If its size may change while it runs, so that ranks are only ordinals: why. */
    const char *elastic;
    /* At its largest: its groups, the indexes of each, and the Pods that it runs at once. */
    int64_t most_groups, most_indexes, most_pods;
};

struct job {
    const struct kind *kind;
    json_t *object;
    const char *namespace;
    const char *name;           /* NULL while it has only a generateName */
    size_t name_length;         /* of the name that it has or will get */
    json_t *runtime;            /* the object that has its templates; NULL if it has them itself */
    struct list roles;          /* of struct role */
    struct table roles_by_name; /* in lower case; the roles as they were read */
    int64_t replicas;           /* the indexes of all its roles */
    /* If Open MPI starts its ranks by ssh, and so with an empty environment: the role that does. */
    const char *ssh_launcher;
    json_t *noted; /* the members that its kind adds to its plan, for the Pod step; or NULL */
    /* A queue has counted these two before trainhook saw them. */
    bool wrapped;          /* it is an AppWrapper's */
    bool mirror;           /* a MultiKueue manager's copy, whose containers must stay */
    json_t *copied_values; /* the "pods" of the plan that such a copy came with, or NULL */
    /* What the controller adds. */
    /* As keys, the volumes that Pods get without the job declaring them. The value is true where
     * that takes the name, and false where a Pod webhook adds one unless the Pod has it. */
    json_t *implied_volumes;
    struct list controller_volumes; /* of struct controller_volume, each with its clean path */
    struct list controller_claims;  /* of json_t: templates that it makes one claim from */
    const char *claims_field;       /* where those are, for messages */
    struct list claim_prefixes;     /* of char: of such claims that are named <prefix>-<job> */
    bool as_run;                    /* it is from job_as_run */
};

/* Reads the roles of `object`, or those of `runtime` if the kind has one. Refuses, with the field,
 * a job whose structure is not that of its kind, and returns false. */
bool job_read(struct job *job, const struct kind *kind, json_t *object, json_t *runtime,
              const char *namespace, struct faults *faults);

/* The same, with the runtime that the job refers to now. */
bool job_fetch(struct job *job, const struct kind *kind, json_t *object,
               const struct cluster *cluster, const char *namespace, struct faults *faults);

/* For a kind's `read`. `settings` is the object that may have each volume's path_field. */
void role_set_size(struct role *role, int64_t indexes, int64_t at_once);
void job_add_volumes(struct job *job, const struct controller_volume *volumes,
                     const json_t *settings);

/* Letter case is ignored. NULL if there is none. */
struct role *job_role(const struct job *job, const char *name);

/* The one role of a child that is a batch Job; NULL for any other. */
struct role *role_with_pods(const struct job *child);

/* Its name; or else one such as the API server would make of its generateName, the same for one
 * `seed`, which may be NULL. NULL if it has neither. */
const char *job_name_to_be(const struct job *job, const char *seed);

bool job_is_suspended(const struct job *job);

/* Whether some of its values cannot go into its templates, and wait in its plan. */
static inline bool job_defers_values(const struct job *job)
{
    return job->runtime || job->mirror;
}

/* Whether the role's merged template becomes that of a batch Job, which has rules of its own. */
bool role_is_in_a_job(const struct job *job, const struct role *role);

/* Refuses an entry or a claim template, which `source` names, for a target that is no role. */
void reject_target(const struct job *job, const char *source, const char *target,
                   struct faults *faults);

/* The same job with roles of its own, whose templates may be replaced. */
struct job *job_copy(const struct job *job);

/* The job with what the rest of its spec adds to its Pods; `job` itself if that is nothing. */
const struct job *job_as_run(const struct job *job);

/* The object that has the role's template, in a draft of the object that it was read from. */
json_t *role_edit_holder(const struct role *role, json_t *draft);

/* Puts the role's template into a draft of the object that it was read from. */
void role_put_template(const struct role *role, json_t *draft);

/* For messages: "the job's template", or "the runtime". */
const char *job_template_title(const struct job *job);

/* The volume that the controller mounts at this path of the container, or NULL. */
const struct controller_volume *controller_mount(const struct container_place *container,
                                                 const char *path);

/* Whether the role's Pods get this volume without the job declaring it. */
bool role_gets_volume(const struct job *job, const struct role *role, const char *name);

/* Whether the merge and the built-in checks would see no difference between two roles. The
 * controller's variables are compared for the containers of `template`, which may be NULL. Whatever
 * else those come to read of a role must be compared there too. */
bool roles_are_alike(const struct job *job, const struct role *one, const struct role *other,
                     const json_t *template);

/* Whether the controller sets that variable on this container, over any value that it has. */
bool controller_sets(const struct container_place *container, const char *variable);
