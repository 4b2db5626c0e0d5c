/* renewal.h: what the certificate's Secret should hold next. Does no I/O.
 *
 * A renewal takes three steps, with time between them for API servers and replicas to follow:
 *   announce  the new CA joins ca.crt, and its pair waits in next.crt and next.key
 *   promote   that pair becomes tls.crt and tls.key
 *   retire    the old CA leaves ca.crt */
#pragma once
#include "certs/certificates.h"

#include <jansson.h>

/* The members of a Secret's data, as PEM; each may be NULL. */
struct keyring {
    const char *bundle;
    const char *leaf, *key;
    const char *next_leaf, *next_key;
};

struct keyring keyring_read(const json_t *secret);

/* Edits a draft of the Secret, whose other keys stay. */
void keyring_write(const struct keyring *keyring, json_t *secret);

/* Why its pair cannot be served, or NULL. */
const char *keyring_flaw(const struct keyring *keyring, time_t now);

/* How often, in milliseconds, to look at a Secret whose certificates last `lifetime` seconds. */
int renewal_interval(int64_t lifetime);

struct renewal_facts {
    const struct list *hosts;
    int64_t lifetime;
    time_t now;
    int64_t settled; /* for how many milliseconds this Secret's bundle has been in both caBundles */
    bool forced;     /* renew, however long the certificate has left */
    const char *trusted; /* all that the caBundles hold now, decoded; may be NULL */
};

struct renewal_step {
    const char *summary; /* in the past tense; NULL if the Secret should stay as it is */
    bool issued;
};

/* Takes the one step that is due. If it cannot, refuses and takes none. */
struct renewal_step renewal_advance(struct keyring *keyring, const struct renewal_facts *facts,
                                    struct faults *faults);
