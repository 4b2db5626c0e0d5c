/* The worst requests each get a clear refusal or succeed. `make scaling` shows how soon. */
#include "support/suite.h"
#include "support/worst.h"

#include <string.h>

enum { LONGEST_REFUSAL = 8200 };

START_TEST(patterns_expand)
{
    ck_assert_str_eq(pattern_expand("[<2:{'a#':`<3='#'>`}>]"),
                     "[{\"a0\":\"\\\"0\\\"\\\"1\\\"\\\"2\\\"\"},"
                     "{\"a1\":\"\\\"0\\\"\\\"1\\\"\\\"2\\\"\"}]");
}
END_TEST

START_TEST(worst_request_is_answered)
{
    const struct request_pattern *worst = &worst_requests[_i];
    struct cost cost = cost_of(worst, false);
    const char *refusal = cost.refusal ? cost.refusal : "";
    ck_assert_msg(worst->refusal ? strstr(refusal, worst->refusal) != NULL : !cost.refusal,
                  "%s: expected %s, but the refusal is \"%.500s\"", worst->name,
                  worst->refusal ? worst->refusal : "none", refusal);
    ck_assert_uint_le(strlen(refusal), LONGEST_REFUSAL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, patterns_expand);
    tcase_add_loop_test(tests, worst_request_is_answered, 0, (int)worst_request_count);
}
