/* The JSON scanner, against parsing everything with jansson and then removing members. */
#include "base/scan.h"
#include "fuzz/target.h"

#include <string.h>

enum { MOST_DEPTH = 50 };

static const struct cut top = {
    "",
    CUT_KEEP,
    CUTS({ "kind", CUT_DROP }, { "a", CUT_ASIDE },
         { "b", CUT_ONLY, CUTS({ "a", CUT_KEEP }, { "b", CUT_KEEP, CUTS({ "a", CUT_DROP }) }) },
         { "request", CUT_ONLY, CUTS({ "object", CUT_KEEP, CUTS({ "spec", CUT_ASIDE }) }) }),
};

static void apply(json_t *value, const struct cut *parent)
{
    if (!parent->inside)
        return;
    array_each (item, value)
        apply(item, parent);
    const char *key = NULL;
    json_t *member = NULL;
    void *next = NULL;
    json_object_foreach_safe(value, next, key, member)
    {
        const struct cut *cut = parent->inside;
        while (cut->key && strcmp(cut->key, key) != 0)
            cut++;
        if (cut->key ? cut->action == CUT_DROP || cut->action == CUT_ASIDE
                     : parent->action == CUT_ONLY)
            json_object_del(value, key);
        else if (cut->key)
            apply(member, cut);
    }
}

static json_t *load(struct span text, json_error_t *error)
{
    return json_loadb(text.bytes, text.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, error);
}

/* The scanner checks only the grammar. jansson also minds what it could not hold. */
static bool is_beyond_grammar(const json_error_t *error)
{
    enum json_error_code code = json_error_code(error);
    return code == json_error_invalid_utf8 || code == json_error_numeric_overflow ||
           code == json_error_null_byte_in_key || text_starts_with(error->text, "invalid Unicode");
}

void fuzz(struct span input)
{
    struct scanned scanned = scan_json(input, &top, MOST_DEPTH);
    json_error_t error;
    json_t *whole = load(input, &error);
    if (scanned.cause) {
        /* jansson passes over a NUL byte that follows a number or a word. */
        require(!whole || strstr(scanned.cause, "nested") || memchr(input.bytes, 0, input.length),
                "JSON is refused: %s", scanned.cause);
        return;
    }
    require(whole || is_beyond_grammar(&error), "what is no JSON is accepted: %s", error.text);
    /* A cut goes by a key's spelling, which jansson does not keep. */
    if (!whole || memmem(input.bytes, input.length, "\\u00", 4))
        return;
    apply(whole, &top);
    require(json_equal(whole, load(scanned.kept, NULL)), "kept %s instead of %s",
            scanned.kept.bytes, tree_dump(whole));
    require(scanned.aside.length == 0 || load(scanned.aside, NULL), "what is set aside is no JSON");
}
