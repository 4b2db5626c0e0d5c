/* cluster.h: all that the core needs from an API server. `render` fills it from files.
 *
 * A question is sent only once somebody wants an answer, and then together with all that have been
 * asked so far. So to save round trips, ask everything first and read the replies afterwards. */
#pragma once
#include "base/list.h"
#include "json/scan.h"

#include <jansson.h>
#include <stdbool.h>

/* A list is one page, so that it is one round trip. */
enum { CLUSTER_MOST_LISTED = 1000 };

struct lookup {
    const char *api_version, *plural;
    const char *namespace; /* NULL for a cluster-scoped object */
    const char *name;
    const char *uid; /* if given, another object of that name counts as missing */
    enum { ASK_GET, ASK_LIST, ASK_CREATE } verb;
    bool optional; /* the job is admitted without the answer, so it is not worth a long wait */
    /* What is worth parsing of each object. NULL: all but its status, managedFields and
     * last-applied annotation. */
    const struct cut *cuts;

    const char *selector; /* of a list's labels; may be NULL */
    bool metadata_only;   /* of a list's items */

    json_t *body; /* to create */
    bool dry_run;
    bool lenient; /* a field that the cluster does not know is no fault */

    bool shared;         /* the answer may be that to an equal lookup a moment ago */
    const char *variant; /* may be NULL; lookups that differ in it share no answer */
    bool refresh; /* the shared answer looked outdated: give one read after this call began */
    /* May be NULL. What it makes of the object is shared with it, so it must keep no pointer into
     * the lookup, and nobody may change it. */
    const void *(*digest)(const struct lookup *lookup, json_t *object);
};

enum cluster_status {
    CLUSTER_OK,
    CLUSTER_MISSING, /* get: no such object */
    CLUSTER_EXISTS,  /* create: the name is taken */
    CLUSTER_FAILED,
};

/* Lasts until the current run ends. */
struct cluster_reply {
    enum cluster_status status;
    json_t *object;       /* on success; of a list, an array. From a create, it may be NULL */
    const void *digest;   /* of that, if the lookup asked for one */
    bool cut_short;       /* the list has more */
    const char *cause;    /* on failure: the server's message, or what kept us from it */
    bool forbidden;       /* the failure was a 403 */
    bool over_quota;      /* and a ResourceQuota's */
    json_t *causes;       /* of a 422; or NULL */
    struct list warnings; /* of char */
};

struct cluster {
    void *context;
    /* One of these two. The second fills in the reply of each struct question, side by side. */
    struct cluster_reply (*answer)(void *context, const struct lookup *lookup);
    void (*answer_all)(void *context, const struct list *questions);
    struct list *unsent;
    bool only_reads; /* it cannot create, so the checks that need to are skipped */
};

struct question {
    const struct cluster *cluster;
    struct lookup lookup;
    bool answered;
    struct cluster_reply reply;
};

#define NO_API_SERVER "no API server is configured (see --kubeconfig)"

/* `cluster` may be NULL, which is a failure with that cause. */
struct question *cluster_ask(const struct cluster *cluster, const struct lookup *lookup);
struct cluster_reply cluster_await(struct question *question);

/* Both in one. */
struct cluster_reply cluster_call(const struct cluster *cluster, const struct lookup *lookup);

/* Whether `cluster`, which may be NULL, takes ASK_CREATE. */
bool cluster_creates(const struct cluster *cluster);
