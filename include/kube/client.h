/* client.h: a connection to the API server. Any number of threads may share one. */
#pragma once
#include "base/faults.h"

struct kube_client;

/* Whether this process runs in a Pod, and so has a service account. */
bool kube_in_cluster(void);

/* A client for the current context of a kubeconfig file, or for NULL the Pod's service account.
 * Calls nobody yet. It lives in the current arena. Call this before other threads
 * start, since it sets up libcurl. Refuses with the cause and returns NULL. */
struct kube_client *kube_client_new(const char *kubeconfig, struct faults *faults);

/* Takes NULL. Whatever uses the client must have stopped. */
void kube_client_close(struct kube_client *client);

/* How one attempt at a call ended. */
enum kube_outcome {
    KUBE_ANSWERED,     /* any status but those below: a 404 or a 409 is an answer */
    KUBE_DENIED,       /* 401, 403 */
    KUBE_THROTTLED,    /* 429 */
    KUBE_SERVER_ERROR, /* 5xx */
    KUBE_TIMED_OUT,
    KUBE_BROKEN, /* no connection, a cut one, or an answer that is too long */
    KUBE_OUTCOMES,
};

/* For a metric's label: "answered", "denied", "throttled", "server_error", "timeout", "broken". */
const char *kube_outcome_name(enum kube_outcome outcome);
uint64_t kube_client_count(const struct kube_client *client, enum kube_outcome outcome);
