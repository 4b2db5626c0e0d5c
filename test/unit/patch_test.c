#include "json/patch.h"
#include "json/tree.h"
#include "support/apply_patch.h"
#include "support/suite.h"

static const struct {
    const char *from, *to, *patch;
} differences[] = {
    { "{'a':[1,{'b':2}]}", "{'a':[1,{'b':2}]}", "[]" },
    { "{'m':{'x':1}}", "{'m':{'x':1,'a~1/b':2}}", "[{'op':'add','path':'/m/a~01~1b','value':2}]" },
    { "{'a':null}", "{'a':{'b':1}}", "[{'op':'add','path':'/a','value':{'b':1}}]" },
    { "{'a':1,'b':1}", "{'b':'1'}",
      "[{'op':'remove','path':'/a'},{'op':'replace','path':'/b','value':'1'}]" },
    { "[{'name':'b','v':1}]", "[{'name':'a'},{'name':'b','v':2},{'name':'c'}]",
      "[{'op':'add','path':'/0','value':{'name':'a'}},{'op':'replace','path':'/1/v','value':2},"
      "{'op':'add','path':'/2','value':{'name':'c'}}]" },
    { "[1,2,3]", "[2]",
      "[{'op':'replace','path':'/0','value':2},{'op':'remove','path':'/1'},{'op':'remove','path':'/"
      "1'}]" },
};

START_TEST(a_patch_has_just_the_difference)
{
    json_t *from = parse(differences[_i].from);
    json_t *patch = patch_between(from, parse(differences[_i].to));
    assert_json(patch, differences[_i].patch);
    const char *error = NULL;
    assert_json(apply_patch(from, patch, &error), differences[_i].to);
}
END_TEST

START_TEST(editing_a_draft_changes_neither_its_original_nor_what_was_put_in)
{
    json_t *original = parse("{'a':{'list':[{'x':1}],'same':{}},'gone':1}");
    json_t *shared = parse("{'k':1}");
    json_t *draft = tree_draft(original);
    tree_put(tree_edit_item(tree_edit_array(draft, KEYS("a", "list")), 0), KEYS("x"),
             json_integer(2));
    tree_put(draft, KEYS("b", "c"), shared);
    tree_put(draft, KEYS("b", "c", "k"), json_integer(3));
    tree_put(draft, KEYS("gone"), NULL);
    tree_put(draft, KEYS("never", "there"), NULL);

    assert_json(draft, "{'a':{'list':[{'x':2}],'same':{}},'b':{'c':{'k':3}}}");
    assert_json(original, "{'a':{'list':[{'x':1}],'same':{}},'gone':1}");
    assert_json(shared, "{'k':1}");
    ck_assert_ptr_eq(tree_get(draft, "a", "same"), tree_get(original, "a", "same"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_patch_has_just_the_difference, 0, COUNT_OF(differences));
    tcase_add_test(tests, editing_a_draft_changes_neither_its_original_nor_what_was_put_in);
}
