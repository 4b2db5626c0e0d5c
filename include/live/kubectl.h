/* kubectl.h: reading a cluster by running kubectl, so that every kind of login works. */
#pragma once
#include "base/faults.h"

#include <jansson.h>

/* From the flags. Any may be NULL. */
struct kubectl {
    const char *namespace, *context, *kubeconfig;
    bool all_namespaces;
};

struct query {
    const char *resource;  /* as kubectl takes it: "jobs.batch" */
    const char *name;      /* NULL for all */
    const char *namespace; /* in place of the flags'; may be NULL */
    const char *labels;    /* a selector; may be NULL */
    /* What to keep of each object; NULL for nothing. It runs in an arena of its own, so one
     * object's work takes no memory from the next. Without it, objects are kept whole. */
    json_t *(*digest)(void *context, json_t *object);
    void *context;
};

struct findings {
    enum { FOUND, NO_SUCH_KIND, NO_SUCH_OBJECT, FORBIDDEN, FAILED } status;
    json_t *kept;      /* an array, once found */
    const char *cause; /* otherwise: one line */
};

struct findings kubectl_get(const struct kubectl *kubectl, struct query query);

/* Prints kubectl's own completions of the last of these arguments (of char) to `kubectl get`. False
 * if it has none to give. */
bool kubectl_complete(const struct kubectl *kubectl, const struct list *arguments);
