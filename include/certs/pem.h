/* pem.h: judging PEM text that others wrote. All of these need an arena. */
#pragma once
#include <stdbool.h>
#include <time.h>

/* Whether it holds a key that needs a password. */
bool pem_is_encrypted(const char *pem);

/* Whether it holds a certificate, and none that is broken. */
bool pem_has_certificates(const char *pem);

/* Why `key` is not that of the first certificate in `chain`, or NULL. */
const char *pem_key_flaw(const char *key, const char *chain);

/* The self-signed certificates in `bundle` (which may be NULL) that have not expired at `now`: each
 * once, the last `most` of them, and nothing else of its text. */
const char *pem_live_authorities(const char *bundle, time_t now, size_t most);
