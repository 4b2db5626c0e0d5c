#include "server/connections.h"

#include "server/limits.h"
#include "sys/clock.h"

#include <sys/socket.h>

const char *drop_name(enum drop reason)
{
    static const char *const names[] = { [DROP_HANDSHAKE] = "handshake",
                                         [DROP_IDLE] = "idle",
                                         [DROP_SLOW] = "slow",
                                         [DROP_CROWDED] = "crowded" };
    return names[reason];
}

void connections_init(struct connections *table, size_t limit)
{
    *table = (struct connections){ .lock = PTHREAD_MUTEX_INITIALIZER, .limit = limit };
    TAILQ_INIT(&table->open);
}

static void unlist(struct connections *table, struct connection *connection)
{
    TAILQ_REMOVE(&table->open, connection, link);
    table->count--;
    connection->dropped = true;
}

static void drop(struct connections *table, struct connection *connection, enum drop reason)
{
    unlist(table, connection);
    table->drops[reason]++;
    shutdown(connection->socket, SHUT_RDWR);
}

/* A review at work is never given up. If all others are, this finds the newcomer. */
static void drop_longest_waiting(struct connections *table)
{
    struct connection *oldest = TAILQ_FIRST(&table->open);
    while (oldest && oldest->phase == PHASE_WORKING)
        oldest = TAILQ_NEXT(oldest, link);
    if (oldest)
        drop(table, oldest, DROP_CROWDED);
}

void connection_add(struct connections *table, struct connection *connection, int socket,
                    enum phase phase)
{
    pthread_mutex_lock(&table->lock);
    *connection = (struct connection){ .socket = socket, .phase = phase, .since = clock_now() };
    TAILQ_INSERT_TAIL(&table->open, connection, link);
    if (++table->count > table->limit)
        drop_longest_waiting(table);
    pthread_mutex_unlock(&table->lock);
}

void connection_enter(struct connections *table, struct connection *connection, enum phase phase)
{
    pthread_mutex_lock(&table->lock);
    connection->phase = phase;
    connection->since = clock_now();
    if (!connection->dropped) {
        TAILQ_REMOVE(&table->open, connection, link);
        TAILQ_INSERT_TAIL(&table->open, connection, link);
    }
    pthread_mutex_unlock(&table->lock);
}

void connection_remove(struct connections *table, struct connection *connection)
{
    pthread_mutex_lock(&table->lock);
    if (!connection->dropped) {
        unlist(table, connection);
        if (connection->phase == PHASE_HANDSHAKE)
            table->drops[DROP_HANDSHAKE]++;
    }
    pthread_mutex_unlock(&table->lock);
}

void connections_sweep(struct connections *table, int64_t now, int64_t idle_time)
{
    const struct {
        int64_t time;
        enum drop reason;
    } allowed[] = {
        [PHASE_HANDSHAKE] = { HANDSHAKE_TIME, DROP_HANDSHAKE },
        [PHASE_IDLE] = { idle_time, DROP_IDLE },
        [PHASE_RECEIVING] = { TRANSFER_TIME, DROP_SLOW },
        [PHASE_WORKING] = { INT64_MAX, DROP_SLOW },
        [PHASE_SENDING] = { TRANSFER_TIME, DROP_SLOW },
    };
    pthread_mutex_lock(&table->lock);
    for (struct connection *next = TAILQ_FIRST(&table->open); next;) {
        struct connection *connection = next;
        next = TAILQ_NEXT(connection, link);
        if (now - connection->since > allowed[connection->phase].time)
            drop(table, connection, allowed[connection->phase].reason);
    }
    pthread_mutex_unlock(&table->lock);
}
