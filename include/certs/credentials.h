/* credentials.h: PEM text as GnuTLS serves with it. All of these need an arena.
 * Private to the certs folder. */
#pragma once
#include "sys/shared.h"

#include <gnutls/gnutls.h>
#include <time.h>

struct credentials {
    struct shared shared;
    gnutls_certificate_credentials_t gnutls;
    time_t start, expiry; /* of the pair; 0 without one */
};

/* Empty, and held until the current run ends. */
struct credentials *credentials_new(void);

/* Each returns what is wrong with the text, or NULL. */
const char *credentials_add_client_ca(struct credentials *credentials, const char *bundle);
const char *credentials_add_pair(struct credentials *credentials, const char *chain,
                                 const char *key);
