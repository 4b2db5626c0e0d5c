#include "base/quantity.h"
#include "json/tree.h"
#include "support/suite.h"

#define LARGEST "9223372036854775807"

static struct quantity quantity(const char *json)
{
    struct quantity result;
    ck_assert_msg(quantity_read(parse(json), &result), "%s is no quantity", json);
    return result;
}

static const struct {
    const char *json, *text;
} spellings[] = {
    { "'0'", "0" },
    { "'-0Gi'", "0" },
    { "'500m'", "500m" },
    { "'0.5'", "500m" },
    { "'.5'", "500m" },
    { "'5.'", "5" },
    { "'+1'", "1" },
    { "'-1500m'", "-1500m" },
    { "'1.5Gi'", "1536Mi" },
    { "'1024Mi'", "1Gi" },
    { "'1Ki'", "1024" },
    { "'1e3'", "1000" },
    { "'1E6'", "1M" },
    { "'1e-3'", "1m" },
    { "'12e+6'", "12M" },
    { "'1E'", "1E" },
    { "'7Ei'", "7Ei" },
    { "'100G'", "100G" },
    { "'1000u'", "1m" },
    { "'000000000000000000000000000000000000000001'", "1" },
    { "2", "2" },
    { "0.1", "100m" },
    { "1e3", "1000" },
    { "2.5e-7", "250n" },
    { "9007199254740993", "9007199254740993" },
    /* Below a billionth, it is rounded away from zero. */
    { "'0.1n'", "1n" },
    { "'1e-999'", "1n" },
    { "'-0.1n'", "-1n" },
    { "'1.0000000000000000000000000000000000000000001'", "1000000001n" },
    { "'0.0000000001Ki'", "103n" },
    { "'0.000000000931322574615478515625Gi'", "1" },
    { "'8Ei'", LARGEST },
    { "'1e999'", LARGEST },
    { "1e308", LARGEST },
    { "'99999999999999999999999999999999999999999999Ei'", LARGEST },
};

START_TEST(reads_exactly_and_writes_one_spelling)
{
    struct quantity read = quantity(spellings[_i].json);
    ck_assert_str_eq(quantity_text(read), spellings[_i].text);
    ck_assert_int_eq(quantity_compare(quantity(text_format("'%s'", spellings[_i].text)), read), 0);
}
END_TEST

static const char *const malformed[] = {
    "''",      "'.'",     "'-'",        "'Gi'",     "'1GB'",
    "'1gi'",   "'1K'",    "'1 Gi'",     "' 1'",     "'1e'",
    "'1e1.5'", "'1e3Gi'", "'1e--3'",    "'1e1000'", "'1e99999999999999999999'",
    "'1.2.3'", "'0x10'",  "'1\\u0000'", "true",     "null",
    "[1]",     "{}",
};

START_TEST(refuses_what_is_no_quantity)
{
    struct quantity result;
    ck_assert_msg(!quantity_read(parse(malformed[_i]), &result), "%s was read", malformed[_i]);
}
END_TEST

START_TEST(adds_and_multiplies_exactly)
{
    struct quantity sum = quantity_add(quantity("0.1"), quantity("0.2"));
    ck_assert_int_eq(quantity_compare(sum, quantity("0.3")), 0);
    ck_assert_str_eq(quantity_text(quantity_times(quantity("'1.5Gi'"), 2048)), "3Ti");
    ck_assert_str_eq(quantity_text(quantity_times(quantity("'1Gi'"), 0)), "0");
    ck_assert_int_lt(quantity_compare(quantity("'1G'"), quantity("'1Gi'")), 0);
    ck_assert_int_gt(quantity_compare(quantity("'1000000001n'"), quantity_of(1)), 0);
}
END_TEST

START_TEST(stops_at_a_ceiling)
{
    struct quantity largest = quantity_of(INT64_MAX);
    struct quantity ceiling = quantity_times(largest, INT64_MAX);
    ck_assert_int_gt(quantity_compare(ceiling, largest), 0);
    ck_assert_int_eq(quantity_compare(quantity_add(ceiling, ceiling), ceiling), 0);
    ck_assert_int_eq(quantity_compare(quantity_times(ceiling, INT64_MAX), ceiling), 0);
    ck_assert_str_eq(quantity_text(quantity_times(ceiling, INT64_MIN)),
                     "-42535295865117307932921825928971026432n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, reads_exactly_and_writes_one_spelling, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, refuses_what_is_no_quantity, 0, COUNT_OF(malformed));
    tcase_add_test(tests, adds_and_multiplies_exactly);
    tcase_add_test(tests, stops_at_a_ceiling);
}
