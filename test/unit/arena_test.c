#include "base/arena.h"
#include "support/suite.h"

#include <stdint.h>

enum { KIB = 1024 };

static void allocate_kib(void *kib)
{
    for (size_t i = 0; i < *(size_t *)kib; i++)
        arena_alloc(KIB);
}

static enum arena_outcome run_kib(struct arena *arena, size_t kib)
{
    return arena_run(arena, allocate_kib, &kib);
}

START_TEST(work_past_the_limit_is_abandoned)
{
    struct arena *arena = arena_new((size_t)256 * KIB, NULL);
    ck_assert_int_eq(run_kib(arena, 100), ARENA_DONE);
    ck_assert_int_eq(run_kib(arena, 200), ARENA_OVER_LIMIT);
    ck_assert_uint_le(arena_size(arena), (size_t)256 * KIB);
    arena_free(arena);
}
END_TEST

START_TEST(a_spent_budget_stops_large_arenas_only_and_comes_back)
{
    struct budget budget = { .limit = (size_t)1024 * KIB };
    struct arena *large = arena_new(SIZE_MAX, &budget);
    struct arena *small = arena_new(SIZE_MAX, &budget);
    ck_assert_int_eq(run_kib(large, 4096), ARENA_NO_MEMORY);
    ck_assert_int_eq(run_kib(small, 300), ARENA_DONE);
    ck_assert_uint_gt(budget.used, (size_t)900 * KIB);
    arena_free(large);
    arena_free(small);
    ck_assert_uint_eq(budget.used, 0);
}
END_TEST

static void count_release(void *count)
{
    ++*(int *)count;
}

static void defer_then_overflow(void *count)
{
    arena_defer(count_release, count);
    arena_array(SIZE_MAX / 2, 4);
    ck_abort_msg("the allocation returned");
}

START_TEST(what_is_deferred_is_released_when_work_is_abandoned)
{
    static int released;
    /* With no room at all, it is the deferring itself that fails. */
    struct arena *arena = arena_new(_i == 0 ? 0 : (size_t)64 * KIB, NULL);
    released = 0;
    ck_assert_int_eq(arena_run(arena, defer_then_overflow, &released), ARENA_OVER_LIMIT);
    ck_assert_int_eq(released, 1);
    arena_free(arena);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, work_past_the_limit_is_abandoned);
    tcase_add_test(tests, a_spent_budget_stops_large_arenas_only_and_comes_back);
    tcase_add_loop_test(tests, what_is_deferred_is_released_when_work_is_abandoned, 0, 2);
}
