/* config.h: where the API server is, and how to prove who we are. */
#pragma once
#include "base/faults.h"

/* At most one is set. A file is read anew for each use, so that it may rotate. */
struct credential {
    const char *text, *file;
};

/* In the current arena. */
struct kube_config {
    const char *url;               /* with no final slash, and the host that TLS verifies */
    const char *connect_to, *host; /* under tls-server-name: libcurl's route, and the Host header */
    const char *proxy;             /* NULL: as the environment says. "": none */
    struct credential authority;   /* neither set: the system's CAs */
    struct credential token, certificate, key;
};

/* Each fills in a zeroed `config`, or refuses with the cause and returns false. */
bool kube_config_in_cluster(struct kube_config *config, struct faults *faults);
bool kube_config_read(const char *path, struct kube_config *config, struct faults *faults);

/* Sets `token` to today's bearer token, or NULL if none is configured. Returns why it cannot be
 * had, or NULL. */
const char *kube_config_token(const struct kube_config *config, const char **token);
