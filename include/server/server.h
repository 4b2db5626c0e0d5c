/* server.h: the webhook server, from its start to its last answer. */
#pragma once
#include "certs/tls.h"
#include "server/address.h"

struct server_options {
    struct address listen;
    const struct address *metrics_listen; /* may be NULL */
    struct tls_files tls;
    struct list policy_paths; /* of char */
    bool watch_policies;
    const char *kubeconfig; /* NULL: the service account, if in a cluster */
    /* These four are as in struct admission. */
    const char *const *controller_users;
    const char *const *mirror_users;
    const char *jobs, *pod_check;
    int64_t shutdown_delay; /* in milliseconds */
    /* The self-managed certificate, which is used when `tls` names none. */
    const char *namespace, *cert_secret, *webhook_configuration;
    struct list cert_hosts; /* of char */
    int64_t cert_lifetime;  /* in seconds */
};

/* Serves until SIGTERM or SIGINT, or refuses if it cannot start. Call it on the only thread, in an
 * arena. Watching policies and managing the certificate need an API server. */
void server_run(const struct server_options *options, struct faults *faults);
