/* The golden cases rest on this implementation being strict. */
#include "base/list.h"
#include "support/apply_patch.h"
#include "support/suite.h"

static const char document[] = "{'a': {'b/c': 1, 'd~1': null}, 'list': [1, 2]}";

static const struct {
    const char *patch, *result;
} good[] = {
    { "[]", document },
    { "[{'op': 'replace', 'path': '', 'value': 1}]", "1" },
    { "[{'op': 'remove', 'path': '/a/b~1c'}, {'op': 'replace', 'path': '/a/d~01', 'value': 2}]",
      "{'a': {'d~1': 2}, 'list': [1, 2]}" },
    { "[{'op': 'add', 'path': '/a', 'value': null}, {'op': 'add', 'path': '/list/2', 'value': 3},"
      " {'op': 'add', 'path': '/list/-', 'value': 4}, {'op': 'add', 'path': '/list/0', 'value': 0},"
      " {'op': 'remove', 'path': '/list/1'}]",
      "{'a': null, 'list': [0, 2, 3, 4]}" },
};

static const struct {
    const char *patch, *error;
} bad[] = {
    { "[{'op': 'add', 'path': '/x/y', 'value': 1}]", "a parent is missing" },
    { "[{'op': 'add', 'path': '/a/d~01/y', 'value': 1}]", "a parent is missing" },
    { "[{'op': 'replace', 'path': '/x', 'value': 1}]", "the target is missing" },
    { "[{'op': 'remove', 'path': '/list/2'}]", "the target is missing" },
    { "[{'op': 'add', 'path': '/list/3', 'value': 1}]", "the index is out of range" },
    { "[{'op': 'add', 'path': '/list/01', 'value': 1}]", "the index is out of range" },
    { "[{'op': 'add', 'path': '/a/~', 'value': 1}]", "the path is malformed" },
    { "[{'op': 'add', 'path': 'a', 'value': 1}]", "the path is malformed" },
    { "[{'op': 'add', 'path': '/a'}]", "the value is missing" },
    { "[{'op': 'merge', 'path': '/a'}]", "an operation lacks a known op or a path" },
};

START_TEST(applies)
{
    const char *error = NULL;
    assert_json(apply_patch(parse(document), parse(good[_i].patch), &error), good[_i].result);
}
END_TEST

START_TEST(refuses)
{
    const char *error = NULL;
    ck_assert_ptr_null(apply_patch(parse(document), parse(bad[_i].patch), &error));
    ck_assert_str_eq(error, bad[_i].error);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, applies, 0, COUNT_OF(good));
    tcase_add_loop_test(tests, refuses, 0, COUNT_OF(bad));
}
