/* call.h: the API server's verbs, in the current arena. */
#pragma once
#include "json/scan.h"
#include "kube/client.h"
#include "kube/waiting.h"
#include "sys/clock.h"

enum {
    HTTP_OK = 200,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_CONFLICT = 409,
    HTTP_GONE = 410,
    HTTP_UNPROCESSABLE = 422,
    HTTP_TOO_MANY_REQUESTS = 429,
    HTTP_SERVER_ERROR = 500,
};

#define KUBE_TOO_LATE "the API server did not answer in time"
#define KUBE_NO_LIST "the API server's answer is no list"

enum kube_verb { VERB_GET, VERB_LIST, VERB_WATCH, VERB_CREATE, VERB_UPDATE };

struct kube_resource {
    const char *api_version, *plural;
    const char *namespace;   /* NULL for a cluster-scoped kind, or for every namespace */
    const char *name;        /* a list and a watch ignore it, and a create only shows it */
    const char *subresource; /* may be NULL */
};

struct kube_call {
    enum kube_verb verb;
    struct kube_resource resource;
    const char *query; /* escaped; may be NULL */
    json_t *body;
    int page_size;      /* of a list; it shrinks until the page fits in an answer */
    bool metadata_only; /* of a list's items */
    int64_t deadline;
    /* These may be NULL. */
    const struct cut *cuts; /* the members that kube_reply_object leaves out */
    const struct kube_waiting *waiting;
    const int *stop; /* a descriptor that ends the call by becoming readable */
    /* For a watch: gets each line, and returns false to end it. It must not allocate, except in a
     * run of its own. */
    bool (*line)(void *context, struct span line);
    void *context;
};

struct kube_reply {
    long status;          /* 0 if there was no whole answer */
    struct span body;     /* on success; lasts until the reply is released or the run ends */
    const char *cause;    /* on failure: the verb, the resource and the server's message */
    const char *reason;   /* of the server's Status, such as "AlreadyExists"; may be NULL */
    json_t *details;      /* of that, with a 422; may be NULL */
    struct list warnings; /* of char */
    int page_size;        /* at which a list's page fitted */
    bool timed_out;
    struct transfer *transfer;
};

/* Tries again, while the deadline allows, when the server asks for that. */
struct kube_reply kube_call(struct kube_client *client, const struct kube_call *call);

/* The same for several calls of one request, side by side. They have one `waiting` and one `stop`.
 */
void kube_call_all(struct kube_client *client, const struct kube_call *calls, size_t count,
                   struct kube_reply *replies);

void kube_reply_release(struct kube_reply *reply);

/* The object in a successful reply, which it releases. Otherwise NULL, and `reply` has a cause. */
json_t *kube_reply_object(const struct kube_call *call, struct kube_reply *reply);

/* `cannot get jobs "train" in team-a: ` and then `why`. */
const char *kube_cause(const struct kube_call *call, const char *why);

/* `text` as one segment of a path, or one value of a query. */
const char *kube_escape(const char *text);
