#include "base/arena.h"
#include "json/tree.h"
#include "support/suite.h"
#include "yaml/yaml.h"

#include <string.h>

#define BYTES(literal)                                                                             \
    {                                                                                              \
        (literal), sizeof(literal) - 1                                                             \
    }

static struct span span_of(const char *text)
{
    return (struct span){ text, strlen(text) };
}

static struct list documents_in(struct span text)
{
    struct list documents = { 0 };
    struct faults faults = { 0 };
    if (!yaml_read(text, "f", &documents, &faults))
        ck_abort_msg("%s", ((struct fault *)faults.refusals.items[0])->text);
    return documents;
}

static json_t *values_of(struct list documents)
{
    json_t *values = json_array();
    list_each (const struct yaml_document, document, &documents)
        json_array_append(values, document->value);
    return values;
}

static const char *refusal_of(struct span text)
{
    struct list documents = { 0 };
    struct faults faults = { 0 };
    ck_assert(!yaml_read(text, "f", &documents, &faults));
    ck_assert_uint_eq(documents.count, 0);
    ck_assert_uint_eq(faults.refusals.count, 1);
    return ((struct fault *)faults.refusals.items[0])->text;
}

static const char *repeated(const char *text, size_t count)
{
    struct buffer result = { 0 };
    while (count--)
        buffer_add(&result, text);
    return buffer_text(&result);
}

static const struct {
    struct span text;
    const char *values;
} readable[] = {
    { BYTES("[y, Y, yes, On, TRUE, n, No, OFF, false, yEs, tRUE]"),
      "[[true, true, true, true, true, false, false, false, false, 'yEs', 'tRUE']]" },
    { BYTES("{a: , b: ~, c: Null, d: nULL, e: ''}"),
      "[{'a': null, 'b': null, 'c': null, 'd': 'nULL', 'e': ''}]" },
    { BYTES("[0, -7, +7, 0644, 0o17, 0x1F, -0b101, 1_000, 08, 0x, 0b2, 0x0x1, _1]"),
      "[[0, -7, 7, 420, 15, 31, -5, 1000, 8, '0x', '0b2', '0x0x1', '_1']]" },
    { BYTES("[1.5, .5, -.5, 1e3, 2.0, 1., 1e-1, 1e999, ., 1e, 1.2.3, inf, 0x1p3]"),
      "[[1.5, 0.5, -0.5, 1000, 2, 1, 0.1, '1e999', '.', '1e', '1.2.3', 'inf', '0x1p3']]" },
    { BYTES("[9007199254740993, -9223372036854775808, 9223372036854775808]"),
      "[[9007199254740993, -9223372036854775808, 9223372036854775808.0]]" },
    { BYTES("[2001-12-14, 1:30, 1Gi, 100m]"), "[['2001-12-14', '1:30', '1Gi', '100m']]" },
    { BYTES("- '1'\n- \"no\"\n- !!str 1\n- !!int '2'\n- !own 3\n- |\n  4\n- >-\n  5\n"),
      "[['1', 'no', '1', 2, '3', '4\\n', '5']]" },
    { BYTES("{on: 1, 0x10: 2, 1.50: 3, '<<': 4}"), "[{'true': 1, '16': 2, '1.5': 3, '<<': 4}]" },
    { BYTES("a: &x [1]\nb: *x\nc: &x 2\nd: *x\n"), "[{'a': [1], 'b': [1], 'c': 2, 'd': 2}]" },
    { BYTES("{a: 0, <<: [{a: 1, b: 1}, {b: 2, c: 2, d: 2}], d: 3}"),
      "[{'a': 1, 'b': 1, 'c': 2, 'd': 3}]" },
    { BYTES("{a: &x [[1]], <<: {a: 1}, b: *x}"), "[{'a': 1, 'b': [[1]]}]" },
    { BYTES(""), "[]" },
    { BYTES("# nothing\n"), "[]" },
    { BYTES("x: 1\n---\n\xef\xbb\xbfx: 2\n\xef\xbb\xbf---\nx: 3"),
      "[{'x': 1}, {'x': 2}, {'x': 3}]" },
    { BYTES("%YAML 1.1\n---\na: 1\n---\n---\n# none\n---\nb: 2\n...\n---\n"),
      "[{'a': 1}, {'b': 2}]" },
    { BYTES("\xef\xbb\xbf"
            "a: |\r\n  x\r\n  y\r\n"),
      "[{'a': 'x\\ny\\n'}]" },
    { BYTES("\xff\xfe"
            "a\0:\0 \0\xe9\0\xac\x20\x3d\xd8\x00\xde\r\0\n\0"),
      "[{'a': '\\u00e9\\u20ac\\ud83d\\ude00'}]" },
    { BYTES("\xfe\xff\0[\0001\0]"), "[[1]]" },
    { BYTES("\xff\xfe"), "[]" },
    { BYTES("\xff\xfe[\0]\0\n\0\xff\xfe{\0}\0"), "[[], {}]" },
    { BYTES("\t{\n\t\"a\"\n\t: [\"\\u0000\\/\\ud83d\\ude00\", 9007199254740993, 1.0]\n}\n\t"),
      "[{'a': ['\\u0000/\\ud83d\\ude00', 9007199254740993, 1]}]" },
    { BYTES("{\"a\": 1e2}{\"b\": \"\\\"]\"}\n[]"), "[{'a': 100}, {'b': '\\u0022]'}, []]" },
    { BYTES("{\"a\": 1}\n---\n{\"b\": 2,} # comment"), "[{'a': 1}, {'b': 2}]" },
    { BYTES("[99999999999999999999]"), "[[1e20]]" },
    { BYTES("a: \"x\\0y\""), "[{'a': 'x\\u0000y'}]" },
};

START_TEST(reads_as_kubectl_does)
{
    assert_json(values_of(documents_in(readable[_i].text)), readable[_i].values);
}
END_TEST

static const struct {
    struct span text;
    const char *start;
} unreadable[] = {
    { BYTES("a: 1\nb: 2\na: 3\n"), "f:3: the key \"a\" is already on line 1; remove one of them" },
    { BYTES("{\n\t\"a\": 1,\n\t\"a\": 2\n}"), "f:3: the key \"a\" is already on line 2" },
    { BYTES("<<: {a: 1}\na: 2\na: 3\n"), "f:3: the key \"a\" is already on line 2" },
    { BYTES("é:\n\tb: 1\n"), "f:2: YAML cannot be indented with tabs; use spaces" },
    { BYTES("a:\r\n  b: c\r\n\td: 1\r\n"), "f:3: YAML cannot be indented with tabs; use spaces" },
    { BYTES("a: |\n\tx\n"), "f:2: YAML cannot be indented with tabs; use spaces" },
    { BYTES("a: b: c\n"), "f:1: mapping values are not allowed in this context" },
    { BYTES("a: [1,\n 2\n"),
      "f:3: did not find expected ',' or ']' while parsing a flow sequence from line 1" },
    { BYTES("a: 1\n---\nname: *\n"), "f:3: did not find expected alphabetic or numeric character" },
    { BYTES("```yaml\na: 1\n```\n"), "f:1: found character that cannot start any token" },
    { BYTES("a: *b"), "f:1: the alias *b has no anchor above it" },
    { BYTES("a: &b 1\n---\na: *b"), "f:3: the alias *b has no anchor above it" },
    { BYTES("a: &b [*b]"), "f:1: the alias *b is inside its own anchor" },
    { BYTES("<<: [1]"), "f:1: << takes a map or a list of maps" },
    { BYTES("~: 1"), "f:1: a key is empty or null" },
    { BYTES("a: {{ name }}"), "f:1: a key is a list or a map" },
    { BYTES("{\"a\\u0000\": 1}"), "f:1: a key cannot hold \\0" },
    { BYTES("a: -.inf"), "f:1: -.inf is no number that Kubernetes can hold" },
    { BYTES("a: !!int x"), "f:1: cannot read this value as !!int" },
    { BYTES("a: !!binary eA=="), "f:1: cannot read this value as !!binary" },
    { BYTES("# x\n%TAG !a! b\n---\na: 1"), "f:2: %TAG directives are not supported" },
    { BYTES("a: 1\nb: caf\xe9 x\n"), "f:2: invalid trailing UTF-8 octet; save the file as UTF-8" },
    { BYTES("a\0:\0"), "f:1: control characters are not allowed; save the file as UTF-8" },
    { BYTES("\xff\xfe\n\0a"), "f:2: broken UTF-16" },
    { BYTES("\xff\xfe\x3d\xd8"
            "a\0"),
      "f:1: broken UTF-16" },
    { BYTES("\xff\xfe\x3d\xd8"), "f:1: broken UTF-16" },
};

static void assert_starts(const char *text, const char *start)
{
    ck_assert_msg(text_starts_with(text, start), "got %s, expected %s", text, start);
}

START_TEST(refuses_with_line_and_cause)
{
    assert_starts(refusal_of(unreadable[_i].text), unreadable[_i].start);
}
END_TEST

static const char *nested(const char *inside, size_t depth)
{
    return text_format("%s%s%s", repeated("[", depth), inside, repeated("]", depth));
}

START_TEST(bounds_depth)
{
    static const char too_deep[] = "f:1: lists and maps are nested more than 100 deep";
    const char *inside = _i ? "yaml" : "\"json\"";
    ck_assert_uint_eq(documents_in(span_of(nested(inside, YAML_MAX_DEPTH))).count, 1);
    ck_assert_str_eq(refusal_of(span_of(nested(inside, YAML_MAX_DEPTH + 1))), too_deep);
    ck_assert_str_eq(refusal_of(span_of(nested(inside, 500000))), too_deep);

    const char *anchor = text_format("&a %s, &b [*a]", nested(inside, 49));
    ck_assert_uint_eq(
        documents_in(span_of(text_format("[%s, %s]", anchor, nested("*b", 49)))).count, 1);
    ck_assert_str_eq(refusal_of(span_of(text_format("[%s, %s]", anchor, nested("*b", 50)))),
                     too_deep);
}
END_TEST

START_TEST(bounds_aliases)
{
    static const char too_much[] = "aliases expand to more than 100000 values or 4 MiB";
    struct buffer laughs = { 0 };
    buffer_add(&laughs, "- &a0 []\n");
    for (int i = 1; i < 70; i++)
        buffer_format(&laughs, "- &a%d [*a%d, *a%d]\n", i, i - 1, i - 1);
    ck_assert_ptr_nonnull(strstr(refusal_of(span_of(laughs.bytes)), too_much));

    const char *megabyte = repeated("x", 1 << 20);
    ck_assert_uint_eq(documents_in(span_of(text_format("[&a %s, *a, *a, *a, *a]", megabyte))).count,
                      1);
    ck_assert_ptr_nonnull(strstr(
        refusal_of(span_of(text_format("[&a %s, *a, *a, *a, *a, *a]", megabyte))), too_much));
}
END_TEST

static const char *const lined[] = {
    "# comment\nkind: List\nitems:\n- first\n- a:\n    - x\n\n    - b: 1\n      c: 2\n",
    "\n{\"kind\": \"List\",\n\"items\": [\n\"fir\\\"st\",\n{\"a\": [\n-1.5e3, \n\n{\"b\": "
    "true,\n\"c\": null}]}]}",
};

START_TEST(knows_lines)
{
    struct list documents = documents_in(span_of(lined[_i]));
    ck_assert_int_eq(yaml_line(documents.items[0], NULL), 2);
    struct list items = yaml_unwrap_lists(&documents);
    ck_assert_uint_eq(items.count, 2);
    ck_assert_int_eq(yaml_line(items.items[0], NULL), 4);
    const struct yaml_document *item = items.items[1];
    const struct path *list = PATH_KEY(NULL, "a");
    ck_assert_int_eq(yaml_line(item, NULL), 5);
    ck_assert_int_eq(yaml_line(item, PATH_INDEX(list, 0)), 6);
    ck_assert_int_eq(yaml_line(item, PATH_KEY(PATH_INDEX(list, 1), "c")), 9);
    ck_assert_int_eq(yaml_line(item, PATH_KEY(PATH_KEY(PATH_INDEX(list, 1), "none"), "c")), 8);
    ck_assert_int_eq(yaml_line(item, PATH_INDEX(list, 7)), 5);
}
END_TEST

START_TEST(json_that_is_no_yaml_has_lines_too)
{
    const char *key = repeated("k", 2000);
    struct list documents = documents_in(
        span_of(text_format("[\n1]\n\n{\"\\ud83d\\ude00\": {},\n\"%s\":\n[[],\n2]}", key)));
    ck_assert_uint_eq(documents.count, 2);
    ck_assert_int_eq(yaml_line(documents.items[1], NULL), 4);
    ck_assert_int_eq(yaml_line(documents.items[1], PATH_KEY(NULL, key)), 5);
    ck_assert_int_eq(yaml_line(documents.items[1], PATH_INDEX(PATH_KEY(NULL, key), 1)), 7);
}
END_TEST

START_TEST(a_merged_key_has_the_line_of_its_anchor)
{
    struct list documents = documents_in(span_of("a: &x\n  k: 1\nb:\n  <<: *x\n"));
    ck_assert_int_eq(yaml_line(documents.items[0], PATH_KEY(PATH_KEY(NULL, "b"), "k")), 2);
}
END_TEST

START_TEST(unwraps_only_lists)
{
    struct list documents = documents_in(span_of(
        "{kind: List, items: [{kind: JobList, items: [1]}, 2]}\n---\n{kind: List, items: null}\n"
        "---\n{kind: AllowList}\n---\n{kind: Job, items: [3]}"));
    assert_json(values_of(yaml_unwrap_lists(&documents)),
                "[1, 2, {'kind': 'AllowList'}, {'kind': 'Job', 'items': [3]}]");
}
END_TEST

START_TEST(editing_a_draft_leaves_the_anchor_alone)
{
    json_t *value = json_array_get(values_of(documents_in(span_of("{a: &x {k: 1}, b: *x}"))), 0);
    tree_put(value, KEYS("b", "k"), json_integer(2));
    assert_json(value, "{'a': {'k': 1}, 'b': {'k': 2}}");
}
END_TEST

START_TEST(writes_block_style)
{
    ck_assert_str_eq(yaml_write(parse("{'b': ['1', 1, 0.1, 'on', '1Gi', '-1:30', null], "
                                      "'a': {'y': 'one\\ntwo\\n', 'none': {}}}")),
                     "b:\n- \"1\"\n- 1\n- 0.1\n- \"on\"\n- 1Gi\n- \"-1:30\"\n- null\n"
                     "a:\n  \"y\": |\n    one\n    two\n  none: {}\n");
}
END_TEST

static void assert_reads_back(json_t *value)
{
    const char *text = yaml_write(value);
    json_t *again = values_of(documents_in(span_of(text_format("%s---\n%s", text, text))));
    ck_assert_msg(tree_equal(again, json_pack("[O, O]", value, value)), "%s became %s",
                  tree_dump(value), text);
}

START_TEST(every_short_string_reads_back)
{
    static const char *const pieces[] = {
        "",
        " ",
        "\n",
        "\t",
        "\r",
        "#",
        ":",
        "-",
        "---",
        "'",
        "\"",
        "\\",
        "0",
        "1e3",
        ".",
        "n",
        "~",
        "<<",
        "*",
        "[",
        "%TAG",
        "é",
        "\x7f",
        "\xc2\x85",
        "\xe2\x80\xa8",
        "\xef\xbb\xbf",
        "\xf0\x9f\x98\x80",
    };
    for (size_t a = 0; a < COUNT_OF(pieces); a++) {
        json_t *list = json_array();
        for (size_t b = 0; b < COUNT_OF(pieces) * COUNT_OF(pieces); b++) {
            const char *text = text_format("%s%s%s", pieces[a], pieces[b / COUNT_OF(pieces)],
                                           pieces[b % COUNT_OF(pieces)]);
            json_array_append_new(list, json_pack("{s:s}", text, text));
        }
        assert_reads_back(list);
    }
}
END_TEST

START_TEST(numbers_and_long_text_read_back)
{
    assert_reads_back(
        parse("[9007199254740993, -1, 1e300, 1e-7, 0.30000000000000004, '1\\u00002', []]"));
    assert_reads_back(json_pack("{s:s}", repeated("key ", 500), repeated("word ", 50000)));
}
END_TEST

static void read_and_write(void *text)
{
    struct list documents = { 0 };
    yaml_read(span_of(text), "f", &documents, &(struct faults){ 0 });
    yaml_write(values_of(documents));
}

/* The leak sanitizer fails this if libyaml's own memory is left behind. */
START_TEST(survives_running_out_of_memory_anywhere)
{
    char text[] = "a: &x {b: [1, 'two', !!str 3]}\nc: {<<: *x, d: 0.5}\n";
    size_t failures = 0;
    for (enum arena_outcome outcome = ARENA_OVER_LIMIT; outcome != ARENA_DONE; failures++) {
        struct arena *arena = arena_new(failures * 16, NULL);
        outcome = arena_run(arena, read_and_write, text);
        arena_free(arena);
    }
    ck_assert_uint_gt(failures, 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, reads_as_kubectl_does, 0, COUNT_OF(readable));
    tcase_add_loop_test(tests, refuses_with_line_and_cause, 0, COUNT_OF(unreadable));
    tcase_add_loop_test(tests, bounds_depth, 0, 2);
    tcase_add_test(tests, bounds_aliases);
    tcase_add_loop_test(tests, knows_lines, 0, COUNT_OF(lined));
    tcase_add_test(tests, json_that_is_no_yaml_has_lines_too);
    tcase_add_test(tests, a_merged_key_has_the_line_of_its_anchor);
    tcase_add_test(tests, unwraps_only_lists);
    tcase_add_test(tests, editing_a_draft_leaves_the_anchor_alone);
    tcase_add_test(tests, writes_block_style);
    tcase_add_test(tests, every_short_string_reads_back);
    tcase_add_test(tests, numbers_and_long_text_read_back);
    tcase_add_test(tests, survives_running_out_of_memory_anywhere);
}
