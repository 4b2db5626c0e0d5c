#include "base/text.h"
#include "cli/diff.h"
#include "support/suite.h"

#include <string.h>

/* One line for each character. */
static const char *lines(const char *characters)
{
    struct buffer text = { 0 };
    for (; *characters; characters++)
        buffer_format(&text, "%c\n", *characters);
    return buffer_text(&text);
}

static const char *hunks(const char *before, const char *after)
{
    return strstr(diff_unified(lines(before), lines(after), "job", false), "@@");
}

START_TEST(shows_changes_in_their_context)
{
    ck_assert_str_eq(diff_unified("a\n", "a\n", "job", true), "");
    ck_assert_str_eq(hunks("", "a"), "@@ -0,0 +1,1 @@\n+a\n");
    ck_assert_str_eq(hunks("abcdefghi", "abcdXfghi"),
                     "@@ -2,7 +2,7 @@\n b\n c\n d\n-e\n+X\n f\n g\n h\n");
    ck_assert_str_eq(hunks("Xabcdef", "abcdefY"),
                     "@@ -1,7 +1,7 @@\n-X\n a\n b\n c\n d\n e\n f\n+Y\n");
    ck_assert_str_eq(hunks("Xabcdefg", "abcdefgY"),
                     "@@ -1,4 +1,3 @@\n-X\n a\n b\n c\n@@ -6,3 +5,4 @@\n e\n f\n g\n+Y\n");
}
END_TEST

/* The nth word over a and b: the bits of n after its leading one. */
static const char *word(unsigned n)
{
    return n < 2 ? "" : text_format("%s%c", word(n / 2), n % 2 ? 'b' : 'a');
}

static const char *side(const char *diff, char sign)
{
    struct buffer text = { 0 };
    for (const char *line = diff; (line = strchr(line, '\n')) && *++line;)
        if (*line == sign || *line == ' ')
            buffer_add_bytes(&text, line + 1, 1);
    return buffer_text(&text);
}

/* Words this short fit in one hunk whole. */
START_TEST(holds_both_sides)
{
    for (unsigned a = 1; a < 32; a++)
        for (unsigned b = 1; b < 32; b++) {
            const char *diff = hunks(text_format("%s<", word(a)), text_format(">%s", word(b)));
            ck_assert_str_eq(side(diff, '-'), text_format("%s<", word(a)));
            ck_assert_str_eq(side(diff, '+'), text_format(">%s", word(b)));
        }
}
END_TEST

START_TEST(past_the_limit_every_line_is_replaced)
{
    struct buffer after = { 0 };
    for (int i = 0; i < 5000; i++)
        buffer_add(&after, "a");
    const char *diff = hunks("a", after.bytes);
    ck_assert(text_starts_with(diff, "@@ -1,1 +1,5000 @@\n-a\n+a\n"));
    ck_assert_str_eq(side(diff, '+'), after.bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, shows_changes_in_their_context);
    tcase_add_test(tests, holds_both_sides);
    tcase_add_test(tests, past_the_limit_every_line_is_replaced);
}
