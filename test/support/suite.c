#include "support/suite.h"

#include "json/tree.h"

#include <string.h>

json_t *parse(const char *text)
{
    char *json = text_copy(text, strlen(text));
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    json_error_t error;
    json_t *value = json_loads(json, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    ck_assert_msg(value, "%s in %s", error.text, json);
    return value;
}

void assert_json_at(const json_t *value, const char *expected, const char *file, int line)
{
    json_t *wanted = parse(expected);
    ck_assert_msg(tree_equal(value, wanted), "%s:%d: got %.1500s, expected %.1500s", file, line,
                  tree_dump_sorted(value), tree_dump_sorted(wanted));
}
