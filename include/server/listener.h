/* listener.h: one port, served by libmicrohttpd with a thread for each connection. */
#pragma once
#include "certs/tls.h"
#include "server/address.h"
#include "server/connections.h"
#include "server/http.h"

struct listener {
    /* Set these, and leave the rest zeroed. */
    struct address address; /* once started, the one that it got */
    struct tls *tls;        /* NULL for plain HTTP */
    struct memory *memory;
    size_t max_body_bytes;
    http_handler *handler;
    void *context;

    /* Once set, each answer ends its connection, which moves clients away without a lost request.
     */
    atomic_bool closing;
    struct connections connections;
    struct MHD_Daemon *daemon;
    int socket;
};

/* Starts serving, or refuses. Needs an arena. */
bool listener_start(struct listener *listener, size_t max_connections, struct faults *faults);

/* Refuses new connections, and goes on serving the open ones. */
void listener_quiesce(struct listener *listener);

/* Cuts the open connections and waits for their threads. Takes one that never started. */
void listener_stop(struct listener *listener);
