/* admit.h: deciding one admission request. */
#pragma once
#include "base/faults.h"
#include "cluster/cluster.h"

#include <time.h>

enum endpoint { ENDPOINT_MUTATE, ENDPOINT_VALIDATE };

struct admission {
    const struct policy_set *policies;   /* may be NULL */
    const struct cluster *cluster;       /* NULL when no API server is configured */
    const char *const *controller_users; /* ends with NULL; may be NULL */
    const char *const *mirror_users;     /* the same */
    const char *jobs;                    /* one of jobs_choices; NULL means "indexed" */
    const char *pod_check;               /* one of pod_check_choices; NULL means "deny" */
    time_t now;                          /* by which exceptions expire */
    bool explain;
    /* Of struct policy: a namespace's own, beside `policies`. It refuses if they cannot be had. May
     * be NULL. */
    struct list (*namespace_policies)(void *context, const char *namespace, struct faults *faults);
    void *context;
};

extern const char *const pod_check_choices[];

/* Which batch Jobs are training jobs. One with a trainhook.io/ annotation always is. */
extern const char *const jobs_choices[];

struct request {
    const char *operation;
    const char *api_version, *kind;          /* of the object */
    const char *resource_version, *resource; /* "apps/v1", "deployments" */
    const char *subresource;                 /* these four may be NULL */
    const char *namespace, *name, *user;
    const json_t *user_info;   /* the rest of what is known of the sender; may be NULL */
    const char *uid;           /* may be NULL */
    const char *field_manager; /* the program that sent it, as it calls itself; may be NULL */
    bool dry_run;
    bool same_manifest; /* kubectl applies the very one that it applied last */
    json_t *object;
    /* Few updates need more of the old object than its metadata, so the rest waits as text. Give
     * either `old_object` whole, or it without a spec and `old_spec`. */
    json_t *old_object;
    struct span old_spec;
};

enum step { STEP_OTHER, STEP_JOB, STEP_POD, STEP_SCALE, STEP_POLICY };

/* The checks that a job is admitted without, if the API server does not answer for them. */
enum check { CHECK_POD, CHECK_CRD, CHECK_QUOTA, CHECKS };

struct decision {
    enum step step;
    const char *kind;     /* a kind's title, a policy kind, or NULL */
    struct faults faults; /* allowed unless these refuse */
    json_t *object;       /* as it should be stored; the request's own if refused or unchanged */
    json_t *patch;        /* NULL if refused or unchanged */
    struct list policies; /* of struct policy: those applied */
    bool matched;         /* a new job got as far as having those picked */
    bool lasting;         /* its sender is to be told that trying again will not help */
    size_t claims_created, claims_adopted;
    bool skipped[CHECKS];
    /* With `explain`, from /mutate on a CREATE that reached the merge, refused or not:
     *   {"policies": [{"policy": title, "matched": bool, "reason": the term that failed}],
     *    "claimsLeftOut": [{"template": a policy's, "source": title, "reason": text}],
     *    "entries": [{"entry": title, "roles": [name], "applied": bool, "reason": text}],
     *    "variables": [{"variable": name, "roles": [name], "value": text}],
     *    "exceptions": [{"policy": title, "waive": [name], "expires": time, "reason": text}],
     *    "jobValues": [as "values" below],
     *    "roles": [{"role": name, "values": [{"field": text, "value": any, "source": text,
     *                                         "beat": [{"value", "source", "reason",
     * "joined"}]}]}]} "roles" is absent from what is true of the whole job, and "value" and
     * "source" where there is none. "reason" is present on a value that was left out rather than
     * outranked. */
    json_t *explanation;
};

/* Fills in a zeroed `decision`, in the current arena. Never changes the request's objects. */
void admit(const struct admission *admission, enum endpoint endpoint, const struct request *request,
           struct decision *decision);

/* The text of a refusal: every fault, up to a length, then how many were left out, and then the
 * policies' help. */
const char *refusal_message(const struct faults *faults);
