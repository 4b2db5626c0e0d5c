#include "base/arena.h"
#include "support/suite.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>

static void run_tests(void *passed)
{
    TCase *tests = tcase_create("all");
    /* Only a guard against hangs: no test measures time. */
    tcase_set_timeout(tests, 600);
    add_tests(tests);
    Suite *suite = suite_create(program_invocation_short_name);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    *(bool *)passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
}

int main(void)
{
    arena_install();
    bool passed = false;
    struct arena *arena = arena_new(SIZE_MAX, NULL);
    if (arena)
        arena_run(arena, run_tests, &passed);
    arena_free(arena);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
