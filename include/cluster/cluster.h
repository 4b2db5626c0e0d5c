/* cluster.h: all that the core needs from an API server. `render` fills it from files. */
#pragma once
#include "base/list.h"

#include <jansson.h>
#include <stdbool.h>

struct lookup {
    const char *api_version, *plural;
    const char *namespace; /* NULL for a cluster-scoped object */
    const char *name;
    /* With a uid, another object of that name counts as missing, and the answer may be one that was
     * read a moment ago for an equal lookup. Without one, it is always read anew. */
    const char *uid;
    const char *selector; /* of labels, for a list; may be NULL */
    const char *variant;  /* may be NULL; lookups that differ in it share no answer */
    bool refresh;  /* the shared answer looked outdated: give one read after this call began */
    bool optional; /* the job is admitted without the answer, so it is not worth a long wait */
};

enum cluster_status {
    CLUSTER_OK,
    CLUSTER_MISSING, /* get: no such object */
    CLUSTER_EXISTS,  /* create: the name is taken */
    CLUSTER_FAILED,
};

/* In the caller's arena. */
struct cluster_reply {
    enum cluster_status status;
    json_t *object;    /* from a successful get; from a create, it may be NULL */
    const char *cause; /* on failure: the server's message, or what kept us from it */
    bool forbidden;    /* the failure was a 403 */
    bool over_quota;   /* and a ResourceQuota's */
    /* From a dry run of a template. */
    json_t *causes;       /* of a 422, each with a `field` and a `message`; or NULL */
    struct list warnings; /* of char */
};

struct cluster {
    struct cluster_reply (*get)(void *context, const struct lookup *lookup);
    /* The names of all the objects that `lookup` would find under any name: `object` is an array of
     * strings. */
    struct cluster_reply (*names)(void *context, const struct lookup *lookup);
    /* Creates a PersistentVolumeClaim in its metadata.namespace. NULL for `render`, which skips the
     * checks on claims. */
    struct cluster_reply (*create_claim)(void *context, json_t *claim, bool dry_run);
    /* Sends a SubjectAccessReview with this spec: `object` has its status, which may be one given a
     * moment ago. NULL for `render`, whose sender has no rights. */
    struct cluster_reply (*review_access)(void *context, json_t *spec);
    void *context;

    /* These are NULL for `render`, which skips the checks that need them. */

    /* As `names`, but `object` is an array of the objects. */
    struct cluster_reply (*list)(void *context, const struct lookup *lookup);
    /* A CustomResourceDefinition, with only those parts of its schemas that say what it keeps. It
     * may be one that was read a moment ago. */
    struct cluster_reply (*definition)(void *context, const struct lookup *lookup);
    /* Creates a PodTemplate of each of `templates` (of json_t) in a dry run, side by side, and
     * gives as many replies. It waits as an optional lookup does. */
    struct cluster_reply *(*try_templates)(void *context, const char *namespace,
                                           const struct list *templates);
};

#define NO_API_SERVER "no API server is configured (see --kubeconfig)"

/* `cluster` may be NULL, which is a failure with that cause. */
static inline struct cluster_reply cluster_get(const struct cluster *cluster,
                                               const struct lookup *lookup)
{
    return cluster ? cluster->get(cluster->context, lookup)
                   : (struct cluster_reply){ CLUSTER_FAILED, .cause = NO_API_SERVER };
}
