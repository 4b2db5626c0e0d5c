#include "server/main_loop.h"

#include "server/limits.h"
#include "sys/clock.h"
#include "sys/log.h"

#include <signal.h>

/* In milliseconds. */
enum {
    TICK = 1000,
    DRAIN_TICK = 20,
    /* A busy client is between two requests for less than this. Its next answer tells it to go,
     * whereas closing on it could cross with that request. */
    DRAIN_IDLE_TIME = 1000,
};

static sigset_t handled_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGHUP);
    return signals;
}

void main_loop_block_signals(void)
{
    sigset_t signals = handled_signals();
    /* Blocked and never taken, so a write to a closed socket or log just fails. */
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

/* Waits this long at most, then does the chores. Returns a signal that asks to stop, or 0. */
static int tick(struct server *server, int milliseconds, int64_t idle_time)
{
    const sigset_t signals = handled_signals();
    const struct timespec wait = clock_timespec(milliseconds);
    int received = sigtimedwait(&signals, NULL, &wait);
    connections_sweep(&server->https.connections, clock_now(), idle_time);
    if (server->plain.daemon)
        connections_sweep(&server->plain.connections, clock_now(), idle_time);
    if (received == SIGTERM || received == SIGINT)
        return received;
    tls_refresh(&server->tls, received == SIGHUP);
    policies_refresh(&server->policies, received == SIGHUP);
    kube_cache_sweep(server->cache);
    /* What closed connections and old policies have freed lies between blocks still in use. */
    memory_trim();
    return 0;
}

/* The API server goes on sending here until it has seen this endpoint removed. */
static void linger(struct server *server)
{
    int64_t until = clock_now() + server->options->shutdown_delay;
    for (int left = clock_until(until); left > 0; left = clock_until(until))
        if (tick(server, left < TICK ? left : TICK, IDLE_TIME))
            return;
}

static void drain(struct server *server)
{
    int64_t until = clock_now() + DRAIN_TIME;
    listener_quiesce(&server->https);
    while (server->https.connections.count > 0 && clock_now() < until)
        if (tick(server, DRAIN_TICK, DRAIN_IDLE_TIME))
            return;
}

void main_loop_run(struct server *server)
{
    int received = 0;
    while (!received)
        received = tick(server, TICK, IDLE_TIME);
    server->stopping = true;
    server->https.closing = true;
    log_message(LOG_INFO, "stopping", received == SIGTERM ? "SIGTERM" : "SIGINT");
    if (received == SIGTERM)
        linger(server);
    drain(server);
}
