/* tls.h: the certificate that the server shows and the CAs that it trusts in callers. A change
 * reaches new connections; each connection holds on to what it began with. */
#pragma once
#include "sys/reload.h"
#include "sys/shared.h"

#include <gnutls/gnutls.h>
#include <time.h>

/* TLS 1.2 or later, with forward secrecy and authenticated ciphers only. */
#define TLS_PRIORITIES                                                                             \
    "NORMAL:-VERS-ALL:+VERS-TLS1.3:+VERS-TLS1.2:-KX-ALL:+ECDHE-ECDSA:+ECDHE-RSA:"                  \
    "-CIPHER-ALL:+AES-128-GCM:+AES-256-GCM:+CHACHA20-POLY1305"

struct tls_files {
    const char *certificate, *key; /* both NULL when tls_take_issued gives them */
    const char *client_ca;         /* NULL: callers need no certificate */
};

/* PEM; each may be NULL. */
struct tls_texts {
    const char *certificate, *key, *client_ca;
};

struct tls {
    struct tls_files paths;
    struct latest credentials;
    _Atomic(time_t) expiry;  /* 0 until there is a certificate */
    _Atomic(time_t) awaited; /* when a certificate that came too early turns valid, or 0 */
    pthread_mutex_t loading;
    struct tls_texts issued,
        good; /* from malloc: the issuer's last pair, and the last good of each */
    struct file_watch files;
    struct reloads reloads;
};

/* Loads the files, or refuses. The current arena must outlive `tls`. Close it either way. */
bool tls_open(struct tls *tls, struct tls_files paths, struct faults *faults);
void tls_close(struct tls *tls);

/* Loads the files again if they have changed, or if `forced`. For one thread; needs no arena. */
void tls_refresh(struct tls *tls, bool forced);

/* Serves this PEM pair from now on; false if it cannot. Needs no arena. */
bool tls_take_issued(struct tls *tls, const char *certificate, const char *key);

/* Sets a session up before its handshake. Give the result to shared_release once the session has
 * ended. NULL if there is no certificate to show. Needs no arena. */
struct shared *tls_prepare(struct tls *tls, gnutls_session_t session);
