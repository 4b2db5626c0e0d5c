#include "json/dump.h"
#include "json/scan.h"
#include "json/tree.h"
#include "support/suite.h"

static struct span span_of(const char *text)
{
    return (struct span){ text, strlen(text) };
}

static const struct cut top = {
    .inside = CUTS({ "drop", CUT_DROP, NULL }, { "aside", CUT_ASIDE, NULL },
                   { "items", CUT_ONLY, CUTS({ "name", CUT_KEEP, NULL }) }),
};

START_TEST(members_are_dropped_kept_and_set_aside)
{
    struct scanned scanned = scan_json(
        span_of(" {\"drop\": {\"a\": [1, \"}\\\"\"]}, \"aside\": [true], \"dropped\": {\"drop\": "
                "-1.5e+3},"
                "\"items\": [{\"x\": 1, \"name\": \"é\"}, {\"x\": 2}, null], \"drop\": 0}\n"),
        &top, 10);
    ck_assert_ptr_null(scanned.cause);
    assert_json(scan_parse(&scanned, NULL),
                "{'dropped': {'drop': -1.5e+3}, 'items': [{'name': 'é'}, {}, null]}");
    ck_assert_str_eq(text_copy(scanned.aside.bytes, scanned.aside.length), "[true]");
}
END_TEST

#define LONG "\"env\":[{\"name\":\"A\",\"value\":\"long enough to be looked up\"}]"

static const struct {
    const char *text;
    int parsed; /* how many times LONG is */
} repeats[] = {
    { "[{" LONG ",\"a\":1},{\"a\":2," LONG "},{" LONG "}]", 1 },
    { "{\"a\":{\"b\":{" LONG "}},\"c\":{\"b\":{" LONG "}},\"d\":[{" LONG "}]}", 1 },
    { "{" LONG ",\"deeper\":{" LONG "}}", 2 },
    { "{\"\\u0061\":{" LONG "},\"b\":{" LONG "},\"\\n\":{" LONG "}}", 1 },
    { "[\"long enough\", \"\", \"with\\tan escape\", \"déjà décodé\", \"\", {" LONG
      "}, \"the last one\"]",
      1 },
};

START_TEST(a_repeat_is_parsed_once_and_gaps_change_no_value)
{
    const struct scanned scanned = scan_json(span_of(repeats[_i].text), &(struct cut){ 0 }, 10);
    int parsed = 0;
    for (const char *at = scanned.kept.bytes; (at = strstr(at, "\"name\"")); at++)
        parsed++;
    ck_assert_int_eq(parsed, repeats[_i].parsed);
    ck_assert(json_equal(scan_parse(&scanned, NULL), json_loads(repeats[_i].text, 0, NULL)));
}
END_TEST

START_TEST(a_key_that_is_there_twice_is_refused)
{
    const struct scanned scanned = scan_json(
        span_of("{\"a\":{" LONG "},\"a\":{\"env\":1},\"b\":{" LONG "}}"), &(struct cut){ 0 }, 10);
    json_error_t error;
    ck_assert_ptr_null(scan_parse(&scanned, &error));
    ck_assert_int_eq(json_error_code(&error), json_error_duplicate_key);
}
END_TEST

static const struct {
    const char *text, *cause;
} faults[] = {
    { "", "it is empty" },
    { "{\"drop\":[1,]}", "invalid value at byte 11" },
    { "{\"drop\":01}", "expected ',' or '}' at byte 9" },
    { "{\"drop\":{1:2}}", "expected a key at byte 9" },
    { "{\"drop\" 1}", "expected ':' at byte 8" },
    { "{\"drop\":\"a long string with a\ttab in it\"}",
      "control character in a string at byte 29" },
    { "{\"drop\":\"\\u12g4\"}", "invalid escape at byte 13" },
    { "{\"drop\":\"never closed", "unexpected end at byte 21" },
    { "{\"drop\":[[[1]]]}", "nested more than 3 deep at byte 10" },
    { "{} {}", "more text after the value at byte 2" },
};

START_TEST(what_is_dropped_must_be_json_too)
{
    ck_assert_pstr_eq(scan_json(span_of(faults[_i].text), &top, 3).cause, faults[_i].cause);
}
END_TEST

START_TEST(a_dump_reads_back_the_same)
{
    static const char text[] =
        "{'a\\n':['q\\\"b\\\\ \\u0000\\u001f é',9007199254740993,0.1,null,true,{},[]]}";
    struct buffer dumped = { 0 };
    ck_assert(dump_json(&dumped, parse(text), 1000));
    const char *cause = NULL;
    assert_json(tree_parse((struct span){ dumped.bytes, dumped.length }, &cause), text);
    ck_assert(!dump_json(&(struct buffer){ 0 }, parse(text), dumped.length - 1));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_repeat_is_parsed_once_and_gaps_change_no_value, 0,
                        COUNT_OF(repeats));
    tcase_add_test(tests, a_key_that_is_there_twice_is_refused);
    tcase_add_test(tests, members_are_dropped_kept_and_set_aside);
    tcase_add_loop_test(tests, what_is_dropped_must_be_json_too, 0, COUNT_OF(faults));
    tcase_add_test(tests, a_dump_reads_back_the_same);
}
