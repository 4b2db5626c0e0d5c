/* How the server shares out permits, memory and connections. */
#include "server/connections.h"
#include "server/gate.h"
#include "server/http.h"
#include "server/limits.h"
#include "support/suite.h"
#include "sys/clock.h"

#include <poll.h>
#include <string.h>
#include <sys/socket.h>

static struct gate gate;

/* With a deadline that has passed, so that it gets only what is free. */
static bool begin(struct permit *permit, bool large)
{
    *permit = (struct permit){ .gate = &gate, .large = large, .deadline = clock_now() };
    return permit_begin(permit);
}

static int free_in(sem_t *semaphore)
{
    int value = -1;
    sem_getvalue(semaphore, &value);
    return value;
}

START_TEST(a_held_core_keeps_nobody_out_but_held_places_do)
{
    struct permit permits[3];
    gate_init(&gate, (struct gate_size){ .running = 2, .cores = 1 });
    ck_assert(begin(&permits[0], false));
    ck_assert(begin(&permits[1], false));
    ck_assert(!begin(&permits[2], false));
    permit_end(&permits[0]);
    permit_end(&permits[1]);
    ck_assert_int_eq(free_in(&gate.cores), 1);
    ck_assert_int_eq(free_in(&gate.running), 2);
}
END_TEST

START_TEST(large_reviews_queue_apart_from_ordinary_ones)
{
    struct permit permits[3];
    gate_init(&gate, (struct gate_size){ .running = 2, .cores = 1, .large_cores = 1 });
    ck_assert(begin(&permits[0], true));
    ck_assert(!begin(&permits[1], true));
    ck_assert(begin(&permits[2], false));
    ck_assert_ptr_nonnull(permits[2].core);
    permit_end(&permits[0]);
    ck_assert(begin(&permits[1], true));
}
END_TEST

START_TEST(a_large_review_without_a_place_gives_its_core_back)
{
    struct permit permit;
    gate_init(&gate, (struct gate_size){ .large_cores = 1 });
    ck_assert(!begin(&permit, true));
    ck_assert_int_eq(free_in(&gate.large_cores), 1);
}
END_TEST

START_TEST(callers_step_aside_until_their_own_places_are_full)
{
    struct permit permits[3];
    gate_init(&gate, (struct gate_size){ .running = 1, .calling = 1, .cores = 1 });
    ck_assert(begin(&permits[0], false));
    permit_pause(&permits[0]);
    ck_assert(begin(&permits[1], false));
    ck_assert_ptr_nonnull(permits[1].core);
    permit_pause(&permits[1]);
    ck_assert(!begin(&permits[2], false));
    permit_resume(&permits[0]);
    ck_assert_int_eq(free_in(&gate.cores), 0);
    permit_end(&permits[0]);
    permit_end(&permits[1]);
    ck_assert_int_eq(free_in(&gate.cores), 1);
    ck_assert_int_eq(free_in(&gate.running), 1);
    ck_assert_int_eq(free_in(&gate.calling), 1);
}
END_TEST

static struct span filler(size_t length)
{
    return (struct span){ memset(arena_alloc(length), 'x', length), length };
}

START_TEST(a_growing_body_moves_from_budget_to_budget)
{
    struct memory memory = { .ordinary.limit = MIB, .heavy.limit = MIB };
    struct body body = { .memory = &memory };
    ck_assert(body_add(&body, filler(SMALL_BODY_BYTES)));
    ck_assert_uint_eq(memory.ordinary.used + memory.heavy.used, 0);
    ck_assert(body_add(&body, filler(ORDINARY_BODY_BYTES - SMALL_BODY_BYTES)));
    ck_assert_uint_eq(memory.ordinary.used, ORDINARY_BODY_BYTES);
    ck_assert(body_add(&body, filler(MIB - ORDINARY_BODY_BYTES)));
    ck_assert_uint_eq(memory.ordinary.used, 0);
    ck_assert(!body_add(&body, filler(1)));
    ck_assert_uint_eq(memory.heavy.used, MIB);
    ck_assert_uint_eq(body.length, MIB);
    ck_assert(memcmp(body.bytes, filler(MIB).bytes, MIB) == 0);
    body_release(&body);
    ck_assert_uint_eq(memory.heavy.used, 0);
}
END_TEST

START_TEST(an_answer_that_does_not_fit_becomes_503)
{
    struct memory memory = { 0 };
    struct http_response response = { .body.memory = &memory };
    http_respond(&response, 200, "application/json", filler(MIB));
    ck_assert_uint_eq(response.status, 503);
    ck_assert_ptr_null(response.content_type);
    ck_assert_ptr_nonnull(memmem(response.body.bytes, response.body.length, "try again", 9));
    body_release(&response.body);
}
END_TEST

static struct connections table;

struct peer {
    struct connection connection;
    int far_end;
};

static struct peer *connect_in(enum phase phase)
{
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    struct peer *peer = arena_make(struct peer);
    peer->far_end = ends[1];
    connection_add(&table, &peer->connection, ends[0], phase);
    return peer;
}

static bool was_cut(const struct peer *peer)
{
    return poll(&(struct pollfd){ .fd = peer->far_end, .events = POLLIN }, 1, 0) == 1;
}

static const struct {
    enum phase phase;
    enum drop reason;
    int64_t time;
} timeouts[] = {
    { PHASE_HANDSHAKE, DROP_HANDSHAKE, HANDSHAKE_TIME },
    { PHASE_IDLE, DROP_IDLE, IDLE_TIME },
    { PHASE_RECEIVING, DROP_SLOW, TRANSFER_TIME },
    { PHASE_SENDING, DROP_SLOW, TRANSFER_TIME },
};

START_TEST(every_phase_but_work_has_a_total_time)
{
    connections_init(&table, 2);
    struct peer *working = connect_in(PHASE_WORKING);
    struct peer *peer = connect_in(timeouts[_i].phase);
    connections_sweep(&table, peer->connection.since + timeouts[_i].time, IDLE_TIME);
    ck_assert(!was_cut(peer));
    connections_sweep(&table, peer->connection.since + timeouts[_i].time + 1, IDLE_TIME);
    ck_assert(was_cut(peer) && !was_cut(working));
    connection_enter(&table, &peer->connection, PHASE_IDLE);
    connection_remove(&table, &peer->connection);
    ck_assert_uint_eq(table.drops[timeouts[_i].reason], 1);
    ck_assert_uint_eq(table.count, 1);
}
END_TEST

START_TEST(a_full_table_drops_whoever_has_waited_longest_and_never_work)
{
    connections_init(&table, 3);
    struct peer *working = connect_in(PHASE_WORKING);
    struct peer *active = connect_in(PHASE_IDLE);
    struct peer *idle = connect_in(PHASE_IDLE);
    connection_enter(&table, &active->connection, PHASE_RECEIVING);
    struct peer *newcomer = connect_in(PHASE_HANDSHAKE);
    ck_assert(was_cut(idle));
    ck_assert(!was_cut(working) && !was_cut(active) && !was_cut(newcomer));

    connection_enter(&table, &active->connection, PHASE_WORKING);
    connection_enter(&table, &newcomer->connection, PHASE_WORKING);
    ck_assert(was_cut(connect_in(PHASE_HANDSHAKE)));
    ck_assert_uint_eq(table.drops[DROP_CROWDED], 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_held_core_keeps_nobody_out_but_held_places_do);
    tcase_add_test(tests, large_reviews_queue_apart_from_ordinary_ones);
    tcase_add_test(tests, a_large_review_without_a_place_gives_its_core_back);
    tcase_add_test(tests, callers_step_aside_until_their_own_places_are_full);
    tcase_add_test(tests, a_growing_body_moves_from_budget_to_budget);
    tcase_add_test(tests, an_answer_that_does_not_fit_becomes_503);
    tcase_add_loop_test(tests, every_phase_but_work_has_a_total_time, 0, COUNT_OF(timeouts));
    tcase_add_test(tests, a_full_table_drops_whoever_has_waited_longest_and_never_work);
}
