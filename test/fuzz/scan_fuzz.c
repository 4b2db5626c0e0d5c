/* The JSON scanner and its slices, against parsing everything with jansson. */
#include "fuzz/target.h"
#include "json/scan.h"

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
static bool is_beyond_grammar(struct span text, const json_error_t *error)
{
    bool has_surrogate =
        memmem(text.bytes, text.length, "\\ud", 3) || memmem(text.bytes, text.length, "\\uD", 3);
    enum json_error_code code = json_error_code(error);
    return code == json_error_invalid_utf8 || code == json_error_numeric_overflow ||
           code == json_error_null_byte_in_key || has_surrogate;
}

/* `value` is what `text` holds, or NULL if slices need only stay within it. */
static void check_slices(struct span text, json_t *value, unsigned depth)
{
    if (text.length == 0 || depth > MOST_DEPTH)
        return;
    require(!value || json_equal(value, load(text, NULL)), "a slice misplaces a value");
    for (const char *const *key = KEYS("a", "b", "request", "object"); *key; key++) {
        struct span member = slice_member(text, *key);
        json_t *wanted = json_object_get(value, *key);
        const char *string = slice_text(text, *key);
        require(!value || (!wanted == !member.length && !string == !json_is_string(wanted)),
                "a slice is wrong about the member %s", *key);
        check_slices(member, wanted, depth + 1);
    }
    size_t count = 0;
    for (struct span item; slice_next(&text, &item); count++)
        check_slices(item, json_array_get(value, count), depth + 1);
    require(!value || count == json_array_size(value), "slices find %zu items", count);
}

/* NULL if jansson and slices may differ over a key: one that is escaped, or is there twice. */
static json_t *load_unambiguous(struct span text)
{
    if (text.length == 0 || memmem(text.bytes, text.length, "\\u00", 4) ||
        memchr(text.bytes, 0, text.length))
        return NULL;
    return json_loadb(text.bytes, text.length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, NULL);
}

/* In a list of two, so that most of it is a repeat. */
static void check_repeats(struct span input)
{
    struct buffer twice = { 0 };
    for (const char *const *before = KEYS("[", ","); *before; before++) {
        buffer_add(&twice, *before);
        buffer_add_bytes(&twice, input.bytes, input.length);
    }
    buffer_add(&twice, "]");
    const struct span text = { twice.bytes, twice.length };
    const struct scanned scanned = scan_json(text, &(struct cut){ 0 }, MOST_DEPTH);
    require(!scanned.cause == scan_starts(text, MOST_DEPTH, &(struct list){ 0 }),
            "repeats change what is JSON");
    json_error_t error;
    json_t *whole = scanned.cause ? NULL : load(text, NULL);
    json_t *shared = whole ? scan_parse(&scanned, &error) : NULL;
    require(!whole || (shared ? json_equal(shared, whole)
                              : json_error_code(&error) == json_error_duplicate_key),
            "repeats change the value: %s", scanned.kept.bytes);
}

void fuzz(struct span input)
{
    check_repeats(input);
    check_slices(input, load_unambiguous(input), 0);
    struct scanned scanned = scan_json(input, &top, MOST_DEPTH);
    json_error_t error;
    json_t *whole = load(input, &error);
    if (scanned.cause) {
        /* jansson passes over a NUL byte that follows a number or a word. */
        require(!whole || !scan_json(input, &(struct cut){ 0 }, JSON_PARSER_MAX_DEPTH).cause ||
                    memchr(input.bytes, 0, input.length),
                "JSON is refused: %s", scanned.cause);
        return;
    }
    require(whole || is_beyond_grammar(input, &error), "what is no JSON is accepted: %s",
            error.text);
    /* A cut goes by a key's spelling, which jansson does not keep. */
    if (!whole || memmem(input.bytes, input.length, "\\u00", 4))
        return;
    apply(whole, &top);
    json_t *kept = scan_parse(&scanned, &error);
    require(kept ? json_equal(whole, kept) : json_error_code(&error) == json_error_duplicate_key,
            "kept %s instead of %s", tree_dump(kept), tree_dump(whole));
    require(scanned.aside.length == 0 || load(scanned.aside, NULL), "what is set aside is no JSON");
}
