/* certificates.h: making and checking serving certificates, as PEM text in the current arena. */
#pragma once
#include "base/faults.h"

#include <time.h>

struct certificates {
    const char *authority; /* one or more CA certificates */
    const char *leaf, *key;
};

/* Whether a certificate can name it: a DNS name, which may start with "*.", or an IP address. */
bool certificate_host_valid(const char *host);

/* A new ECDSA P-256 CA and a leaf for `hosts` (of char), both good from an hour before `now` until
 * `lifetime` seconds after it. The CA's key is thrown away, so it can never sign anything else. */
bool certificates_make(const struct list *hosts, time_t now, int64_t lifetime,
                       struct certificates *made, struct faults *faults);

/* Why a client that trusts `authority` could not be served with this leaf and key at `now`; NULL if
 * it could. Members may be NULL. */
const char *certificates_flaw(const struct certificates *certificates, time_t now);

/* The part of that which holds at any time: why the key is not that of the first certificate. */
const char *certificate_key_flaw(const char *pem, const char *key_pem);

/* These look at the first certificate of `pem`. With none, it expires at 0 and names nothing. */
time_t certificate_expiry(const char *pem);
/* The first of `hosts` that it does not name, or NULL. */
const char *certificate_missing_host(const char *pem, const struct list *hosts);

/* The certificate in `bundle` that signed `leaf`, or NULL. */
const char *certificate_signer(const char *bundle, const char *leaf);
