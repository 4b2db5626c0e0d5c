#include "base/arena.h"
#include "kube/cache.h"
#include "support/suite.h"

#include <semaphore.h>
#include <unistd.h>

enum { PATIENCE = 300000, CROWD = 8 };

static struct kube_cache *cache;
static struct budget budget = { .limit = 2 * CACHE_MAX_BYTES };
static atomic_int reads;
static sem_t blocked, released;

/* One request, on a thread of its own. */
struct lookup {
    const char *key;
    bool refresh, impatient;
    bool stalls, abandons; /* what its read does, should it come to one */
    enum cache_sharing sharing;
    size_t size;
    pthread_t thread;
    bool announced;
    int answer; /* the number of the read that it got; 0 for none */
};

static void announce_blocked(void *context)
{
    struct lookup *lookup = context;
    if (!lookup->announced)
        sem_post(&blocked);
    lookup->announced = true;
}

static const void *read_number(void *context)
{
    struct lookup *lookup = context;
    int *number = arena_alloc(sizeof *number + lookup->size);
    *number = ++reads;
    if (lookup->stalls) {
        announce_blocked(lookup);
        sem_wait(&released);
    }
    if (lookup->abandons)
        arena_abandon();
    return number;
}

static void look_up(void *context)
{
    struct lookup *lookup = context;
    const struct cache_request request = {
        .key = lookup->key,
        .refresh = lookup->refresh,
        .deadline = clock_now() + (lookup->impatient ? 1 : PATIENCE),
        .waiting = &(struct kube_waiting){ .begin = announce_blocked, .context = lookup },
    };
    struct cache_hold *hold = kube_cache_hold(cache, &request);
    if (hold->reading) {
        kube_cache_fill(hold, read_number, lookup);
        kube_cache_share(hold, lookup->sharing);
    }
    lookup->answer = hold->answer ? *(const int *)hold->answer : 0;
}

static void *run(void *lookup)
{
    struct arena *arena = arena_new(SIZE_MAX, NULL);
    arena_run(arena, look_up, lookup);
    arena_free(arena);
    return NULL;
}

/* Returns once it is in its read, or waits for another's. */
static struct lookup *start(struct lookup wanted)
{
    struct lookup *lookup = arena_make(struct lookup);
    *lookup = wanted;
    ck_assert_int_eq(pthread_create(&lookup->thread, NULL, run, lookup), 0);
    sem_wait(&blocked);
    return lookup;
}

static int finish(const struct lookup *lookup)
{
    pthread_join(lookup->thread, NULL);
    return lookup->answer;
}

#define LOOKUP(...) ((struct lookup){ .sharing = SHARE_UNTIL_OLD, __VA_ARGS__ })

static int answer_to(struct lookup lookup)
{
    lookup.announced = true;
    run(&lookup);
    return lookup.answer;
}

static void set_up(void)
{
    cache = kube_cache_new(&budget);
    reads = 0;
    sem_init(&blocked, 0, 0);
    sem_init(&released, 0, 0);
}

static void tear_down(void)
{
    kube_cache_close(cache);
    ck_assert_uint_eq(budget.used, 0);
}

START_TEST(concurrent_misses_share_one_read_and_hold_up_no_other_key)
{
    struct lookup *crowd[CROWD];
    for (size_t i = 0; i < CROWD; i++)
        crowd[i] = start(LOOKUP(.key = "a", .stalls = i == 0));
    ck_assert_int_eq(answer_to(LOOKUP(.key = "b")), 2);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "a", .impatient = true)), 0);
    sem_post(&released);
    for (size_t i = 0; i < CROWD; i++)
        ck_assert_int_eq(finish(crowd[i]), 1);
    ck_assert_uint_eq(kube_cache_counts(cache).hits, CROWD - 1);
    ck_assert_uint_eq(kube_cache_counts(cache).misses, 2);
}
END_TEST

START_TEST(a_refresh_takes_no_read_that_began_before_it)
{
    const struct lookup *first = start(LOOKUP(.key = "a", .stalls = true));
    const struct lookup *second = start(LOOKUP(.key = "a", .refresh = true));
    const struct lookup *third = start(LOOKUP(.key = "a", .refresh = true));
    sem_post(&released);
    ck_assert_int_eq(finish(first), 1);
    ck_assert_int_eq(finish(second), 2);
    ck_assert_int_eq(finish(third), 2);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "a")), 2);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "a", .refresh = true)), 3);
}
END_TEST

static const struct {
    struct lookup reader;
    int waiter_gets, next_gets;
} failures[] = {
    { { .key = "a", .stalls = true, .sharing = SHARE_WITH_WAITERS }, 1, 2 },
    { { .key = "a", .stalls = true, .sharing = SHARE_NEVER }, 2, 2 },
    { { .key = "a", .stalls = true, .abandons = true }, 2, 2 },
};

START_TEST(a_failed_read_is_not_kept)
{
    const struct lookup *reader = start(failures[_i].reader);
    const struct lookup *waiter = start(LOOKUP(.key = "a"));
    sem_post(&released);
    finish(reader);
    ck_assert_int_eq(finish(waiter), failures[_i].waiter_gets);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "a")), failures[_i].next_gets);
}
END_TEST

START_TEST(answers_and_stalled_reads_both_grow_old)
{
    ck_assert_int_eq(answer_to(LOOKUP(.key = "a")), 1);
    const struct lookup *stalled = start(LOOKUP(.key = "b", .stalls = true));
    sleep(CACHE_MAX_AGE / 1000);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "a")), 3);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "b")), 4);
    sem_post(&released);
    ck_assert_int_eq(finish(stalled), 2);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "b")), 4);
}
END_TEST

START_TEST(the_oldest_go_when_there_are_too_many_entries_or_bytes)
{
    const int count = _i ? CACHE_MAX_ENTRIES + 1 : 4;
    const size_t size = _i ? 0 : CACHE_MAX_BYTES / 4;
    for (int i = 1; i <= count; i++)
        answer_to(LOOKUP(.key = text_format("%d", i), .size = size));
    ck_assert_int_eq(answer_to(LOOKUP(.key = text_format("%d", count))), count);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "1")), count + 1);
}
END_TEST

START_TEST(an_answer_draws_on_the_budget_until_it_is_swept)
{
    ck_assert_int_eq(answer_to(LOOKUP(.key = "too large", .size = budget.limit * 2)), 0);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "a", .size = CACHE_MAX_BYTES / 2)), 1);
    kube_cache_sweep(cache);
    ck_assert_uint_gt(budget.used, 0);
    sleep(CACHE_MAX_AGE / 1000);
    kube_cache_sweep(cache);
    ck_assert_uint_eq(budget.used, 0);
}
END_TEST

START_TEST(one_answer_that_is_larger_than_the_cache_stays_beside_small_ones)
{
    const struct lookup large = LOOKUP(.key = "large", .size = CACHE_MAX_BYTES + 1);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "a")), 1);
    ck_assert_int_eq(answer_to(large), 2);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "b")), 3);
    ck_assert_int_eq(answer_to(large), 2);
    ck_assert_int_eq(answer_to(LOOKUP(.key = "a")), 1);
}
END_TEST

static void hold_while_it_is_replaced(void *context)
{
    (void)context;
    struct cache_hold *hold = kube_cache_hold(cache, &(struct cache_request){ .key = "a" });
    ck_assert_int_eq(answer_to(LOOKUP(.key = "a", .refresh = true)), 2);
    ck_assert_int_eq(*(const int *)hold->answer, 1);
}

START_TEST(an_answer_lasts_while_it_is_held)
{
    ck_assert_int_eq(answer_to(LOOKUP(.key = "a")), 1);
    ck_assert_int_eq(arena_run_alone(SIZE_MAX, hold_while_it_is_replaced, NULL), ARENA_DONE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, concurrent_misses_share_one_read_and_hold_up_no_other_key);
    tcase_add_test(tests, a_refresh_takes_no_read_that_began_before_it);
    tcase_add_loop_test(tests, a_failed_read_is_not_kept, 0, COUNT_OF(failures));
    tcase_add_test(tests, an_answer_draws_on_the_budget_until_it_is_swept);
    tcase_add_test(tests, one_answer_that_is_larger_than_the_cache_stays_beside_small_ones);
    tcase_add_test(tests, an_answer_lasts_while_it_is_held);
    tcase_add_test(tests, answers_and_stalled_reads_both_grow_old);
    tcase_add_loop_test(tests, the_oldest_go_when_there_are_too_many_entries_or_bytes, 0, 2);
}
