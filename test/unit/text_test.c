#include "base/text.h"
#include "support/suite.h"

START_TEST(printable_text_is_one_line_of_valid_utf8)
{
    ck_assert_str_eq(text_printable("a\nb\x1b[0m\x7f", 99), "a\\nb\\x1b[0m\\x7f");
    ck_assert_str_eq(text_printable("é€😀", 99), "é€😀");
    ck_assert_str_eq(text_printable("\xc2\x9b \xed\xa0\x80 \xe2\x82", 99),
                     "\\xc2\\x9b \\xed\\xa0\\x80 \\xe2\\x82");
    ck_assert_str_eq(text_printable("€€€", 4), "€€...");
}
END_TEST

START_TEST(counts_are_plain_decimal_numbers)
{
    ck_assert_int_eq(text_to_count("0"), 0);
    ck_assert_int_eq(text_to_count("2147483647"), INT32_MAX);
    static const char *const others[] = {
        "", "-1", "+1", "1 ", "1:4", "2147483648", "99999999999999999999", NULL
    };
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert_int_eq(text_to_count(others[i]), -1);
}
END_TEST

START_TEST(only_a_near_name_is_suggested)
{
    struct list names = text_split(" Master, Worker,,\n node ", ",\n");
    ck_assert_str_eq(text_listing(&names), "Master, Worker, node");
    ck_assert_str_eq(text_suggestion("wroker", &names), "; did you mean \"Worker\"?");
    ck_assert_str_eq(text_suggestion("launcher", &names), "");
}
END_TEST

START_TEST(a_long_listing_says_how_many_it_leaves_out)
{
    struct list names = { 0 };
    ck_assert_str_eq(text_listing(&names), "none");
    for (int i = 0; i < 23; i++)
        list_add(&names, text_format("n%d", i));
    ck_assert(text_ends_with(text_listing(&names), "n18, n19 and 3 more"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, printable_text_is_one_line_of_valid_utf8);
    tcase_add_test(tests, counts_are_plain_decimal_numbers);
    tcase_add_test(tests, only_a_near_name_is_suggested);
    tcase_add_test(tests, a_long_listing_says_how_many_it_leaves_out);
}
