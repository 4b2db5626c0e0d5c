/* connections.h: the open connections of one port, and which of them to drop.
 *
 * libmicrohttpd's timeout counts only silence, which a slow sender never trips, and at its limit it
 * leaves the next client hanging. Here each phase has a total time, and a newcomer to a full table
 * takes the place of whoever has waited longest. Dropping shuts the socket down, which wakes the
 * connection's thread to close it. Nothing here needs an arena. */
#pragma once
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/queue.h>

enum phase { PHASE_HANDSHAKE, PHASE_IDLE, PHASE_RECEIVING, PHASE_WORKING, PHASE_SENDING };

enum drop { DROP_HANDSHAKE, DROP_IDLE, DROP_SLOW, DROP_CROWDED, DROP_REASONS };

/* For a metric's label. */
const char *drop_name(enum drop reason);

struct connection {
    TAILQ_ENTRY(connection) link;
    int socket;
    enum phase phase;
    int64_t since;
    bool dropped;
};

struct connections {
    pthread_mutex_t lock;
    TAILQ_HEAD(, connection) open; /* by `since`, the oldest first; without the dropped ones */
    size_t limit;
    atomic_size_t count;
    atomic_uint_fast64_t drops[DROP_REASONS];
};

void connections_init(struct connections *table, size_t limit);

/* The socket must stay open from adding until removing. */
void connection_add(struct connections *table, struct connection *connection, int socket,
                    enum phase phase);
void connection_enter(struct connections *table, struct connection *connection, enum phase phase);
void connection_remove(struct connections *table, struct connection *connection);

/* Drops those whose phase has lasted too long at `now`, by clock_now(). */
void connections_sweep(struct connections *table, int64_t now, int64_t idle_time);
