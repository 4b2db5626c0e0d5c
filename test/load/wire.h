/* wire.h: a bare HTTPS client for a server on loopback. Unlike libcurl it never tries again on a
 * connection that has died, which would hide a lost request. */
#pragma once
#include <openssl/ssl.h>
#include <stdbool.h>

/* Trusts the CA in `ca_file`. Also makes SIGTERM end the run. Exits on failure. */
void wire_setup(const char *port, const char *ca_file, const char *seconds);

/* False once the run's seconds have passed or SIGTERM has come. */
bool wire_may_go_on(void);

double wire_now(void);

/* A number from 1 to `most`; exits on anything else. */
long wire_number(const char *text, long most);

/* Zeroed memory, or an exit. */
void *wire_allocate(size_t count, size_t size);

struct wire {
    int socket;
    SSL *tls; /* NULL before the handshake */
};

/* Close a wire even if these fail. */
bool wire_connect(struct wire *wire);
bool wire_handshake(struct wire *wire);
bool wire_send(struct wire *wire, const void *bytes, size_t length);
void wire_close(struct wire *wire);

struct answer {
    int status;
    bool last;        /* the server closes the connection after it */
    char start[1024]; /* of the body */
};

/* False unless a whole answer came. */
bool wire_receive(struct wire *wire, struct answer *answer);
