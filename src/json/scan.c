#include "json/scan.h"

#include "json/repeats.h"

#include <ctype.h>
#include <endian.h>
#include <string.h>

/* Every function that returns a position returns NULL on a fault. */
struct scanner {
    const char *start, *end;
    unsigned max_depth;
    struct buffer kept;
    struct list *starts; /* may be NULL */
    struct scanned result;
};

static const char *stop(struct scanner *scanner, const char *at, const char *cause)
{
    scanner->result.cause = text_format(
        "%s at byte %td", at == scanner->end ? "unexpected end" : cause, at - scanner->start);
    return NULL;
}

static inline char peek(const struct scanner *scanner, const char *at)
{
    if (at >= scanner->end)
        return '\0';
    return *at;
}

static inline const char *skip_space(const struct scanner *scanner, const char *at)
{
    for (char c;
         (c = peek(scanner, at)) <= ' ' && (c == ' ' || c == '\n' || c == '\t' || c == '\r');)
        at++;
    return at;
}

static const char *skip_escape(struct scanner *scanner, const char *at)
{
    char kind = peek(scanner, ++at);
    if (kind == '"' || (kind && strchr("\\/bfnrt", kind)))
        return at + 1;
    for (int digit = 0; kind == 'u' && isxdigit((unsigned char)peek(scanner, ++at));)
        if (++digit == 4)
            return at + 1;
    return stop(scanner, at, "invalid escape");
}

/* Eight bytes at a time while it can. */
static inline const char *skip_plain(const char *at, const char *end)
{
    const uint64_t ones = 0x0101010101010101U;
    for (uint64_t word = 0; end - at >= (ptrdiff_t)sizeof word; at += sizeof word) {
        memcpy(&word, at, sizeof word);
        word = le64toh(word);
        /* A byte's top bit borrows if it is below what is subtracted; only the first is exact. */
        uint64_t special =
            ((word - ones * ' ') | ((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones)) &
            ~word & ones * 0x80;
        if (special)
            return at + __builtin_ctzll(special) / 8;
    }
    while (at < end && (unsigned char)*at >= ' ' && *at != '"' && *at != '\\')
        at++;
    return at;
}

const char *scan_plain(const char *at, const char *end)
{
    return skip_plain(at, end);
}

static inline const char *skip_string(struct scanner *scanner, const char *at)
{
    for (at++; at; at = skip_escape(scanner, at)) {
        at = skip_plain(at, scanner->end);
        if (peek(scanner, at) == '"')
            return at + 1;
        if (peek(scanner, at) != '\\')
            return stop(scanner, at, "control character in a string");
    }
    return NULL;
}

static const char *skip_digits(struct scanner *scanner, const char *at)
{
    const char *first = at;
    while (isdigit((unsigned char)peek(scanner, at)))
        at++;
    return at > first ? at : stop(scanner, at, "invalid value");
}

static const char *skip_number(struct scanner *scanner, const char *at)
{
    at += peek(scanner, at) == '-';
    at = peek(scanner, at) == '0' ? at + 1 : skip_digits(scanner, at);
    if (at && peek(scanner, at) == '.')
        at = skip_digits(scanner, at + 1);
    if (at && (peek(scanner, at) == 'e' || peek(scanner, at) == 'E')) {
        char sign = peek(scanner, ++at);
        at = skip_digits(scanner, at + (sign == '+' || sign == '-'));
    }
    return at;
}

static const char *skip_word_or_number(struct scanner *scanner, const char *at)
{
    static const char *const words[] = { "true", "false", "null" };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        size_t length = strlen(words[i]);
        if ((size_t)(scanner->end - at) >= length && memcmp(at, words[i], length) == 0)
            return at + length;
    }
    return skip_number(scanner, at);
}

/* Returns where the member's value starts. */
static inline const char *skip_key(struct scanner *scanner, const char *at, const char **key_end)
{
    if (peek(scanner, at) != '"')
        return stop(scanner, at, "expected a key");
    at = *key_end = skip_string(scanner, at);
    if (!at)
        return NULL;
    at = skip_space(scanner, at);
    return peek(scanner, at) == ':' ? skip_space(scanner, at + 1)
                                    : stop(scanner, at, "expected ':'");
}

/* These two return where the next member or item starts, or else the closer. */
static inline const char *enter(struct scanner *scanner, const char *at, unsigned depth)
{
    if (depth > scanner->max_depth)
        return stop(scanner, at, text_format("nested more than %u deep", scanner->max_depth));
    return skip_space(scanner, at + 1);
}

static inline const char *go_on(struct scanner *scanner, const char *at, char closer, bool *more)
{
    if (!at)
        return NULL;
    at = skip_space(scanner, at);
    *more = peek(scanner, at) == ',';
    if (*more)
        return skip_space(scanner, at + 1);
    if (peek(scanner, at) != closer)
        return stop(scanner, at, closer == '}' ? "expected ',' or '}'" : "expected ',' or ']'");
    return at;
}

static inline char closer_of(const struct scanner *scanner, const char *at)
{
    char first = peek(scanner, at);
    return (char)(first == '{' ? '}' : first == '[' ? ']' : '\0');
}

/* `depth` is that of the collection that the value is in. */
static const char *skip_value(struct scanner *scanner, const char *at, unsigned depth)
{
    char closer = closer_of(scanner, at);
    if (!closer)
        return peek(scanner, at) == '"' ? skip_string(scanner, at)
                                        : skip_word_or_number(scanner, at);
    at = enter(scanner, at, ++depth);
    for (bool more = at && peek(scanner, at) != closer; at && more;) {
        const char *key_end = NULL;
        if (scanner->starts)
            list_add(scanner->starts, at);
        at = closer == '}' ? skip_key(scanner, at, &key_end) : at;
        at = go_on(scanner, at ? skip_value(scanner, at, depth) : NULL, closer, &more);
    }
    return at ? at + 1 : NULL;
}

static void keep(struct scanner *scanner, const char *from, const char *to)
{
    buffer_add_bytes(&scanner->kept, from, (size_t)(to - from));
}

static void keep_separator(struct scanner *scanner)
{
    char last = scanner->kept.bytes[scanner->kept.length - 1];
    if (last != '{' && last != '[')
        buffer_add(&scanner->kept, ",");
}

static const struct cut *cut_for(const struct cut *parent, struct span key)
{
    static const struct cut whole = { .action = CUT_KEEP };
    static const struct cut nothing = { .action = CUT_DROP };
    /* A repeat is found again by its keys, as they are spelt. */
    if (parent->action == CUT_ONCE)
        return memchr(key.bytes, '\\', key.length) ? &whole : parent;
    for (const struct cut *cut = parent->inside; cut->key; cut++)
        if (cut->key[0] == '*' || (cut->key[0] == key.bytes[0] && strlen(cut->key) == key.length &&
                                   memcmp(cut->key, key.bytes, key.length) == 0))
            return cut;
    return parent->action == CUT_ONLY ? &nothing : &whole;
}

/* `spot` is NULL for the top value. */
static const char *cut_value(struct scanner *scanner, const char *at, const struct cut *cut,
                             struct spot *spot);

static const char *keep_once(struct scanner *scanner, const char *key, const char *value,
                             const struct cut *cut, struct spot *spot)
{
    if (!scanner->result.repeats)
        scanner->result.repeats = repeats_new();
    struct repeats *repeats = scanner->result.repeats;
    size_t repeated =
        repeats_find(repeats, (struct span){ key, (size_t)(scanner->end - key) }, spot);
    if (repeated) {
        buffer_add(&scanner->kept, "null");
        return key + repeated;
    }
    const char *end = cut_value(scanner, value, cut, spot);
    if (end)
        repeats_note(repeats, (struct span){ key, (size_t)(end - key) }, spot);
    return end;
}

static const char *cut_member(struct scanner *scanner, const char *key, const struct cut *parent,
                              struct spot *spot)
{
    const char *key_end = NULL;
    const char *value = skip_key(scanner, key, &key_end);
    if (!value)
        return NULL;
    spot->key = (struct span){ key + 1, (size_t)(key_end - key) - 2 };
    const struct cut *cut = cut_for(parent, spot->key);
    if (cut->action == CUT_DROP || cut->action == CUT_ASIDE) {
        const char *end = skip_value(scanner, value, spot->depth);
        if (end && cut->action == CUT_ASIDE)
            scanner->result.aside = (struct span){ value, (size_t)(end - value) };
        return end;
    }
    keep_separator(scanner);
    keep(scanner, key, value);
    return cut == parent && cut->action == CUT_ONCE && closer_of(scanner, value)
               ? keep_once(scanner, key, value, cut, spot)
               : cut_value(scanner, value, cut, spot);
}

static const char *cut_value(struct scanner *scanner, const char *at, const struct cut *cut,
                             struct spot *spot)
{
    unsigned depth = spot ? spot->depth : 0;
    char closer = closer_of(scanner, at);
    if (!closer || (!cut->inside && cut->action != CUT_ONCE)) {
        const char *end = skip_value(scanner, at, depth);
        if (end)
            keep(scanner, at, end);
        return end;
    }
    keep(scanner, at, at + 1);
    at = enter(scanner, at, ++depth);
    bool more = at && peek(scanner, at) != closer;
    for (size_t index = 0; at && more; index++) {
        struct spot inside = { spot, .index = index, .depth = depth };
        if (closer == ']')
            keep_separator(scanner);
        at = closer == '}' ? cut_member(scanner, at, cut, &inside)
                           : cut_value(scanner, at, cut, &inside);
        at = go_on(scanner, at, closer, &more);
    }
    if (!at)
        return NULL;
    keep(scanner, at, at + 1);
    return at + 1;
}

struct scanned scan_json(struct span text, const struct cut *top, unsigned max_depth)
{
    if (text.length == 0)
        return (struct scanned){ .cause = "it is empty" };
    struct scanner scanner = { text.bytes, text.bytes + text.length, max_depth, .kept = { 0 } };
    const char *end = cut_value(&scanner, skip_space(&scanner, text.bytes), top, NULL);
    if (end && skip_space(&scanner, end) != scanner.end)
        stop(&scanner, end, "more text after the value");
    scanner.result.kept = (struct span){ scanner.kept.bytes, scanner.kept.length };
    return scanner.result;
}

json_t *scan_parse(const struct scanned *scanned, json_error_t *error)
{
    bool repeats = repeats_any(scanned->repeats);
    json_t *value = json_loadb(
        scanned->kept.bytes, scanned->kept.length,
        JSON_ALLOW_NUL | JSON_DECODE_ANY | (repeats ? JSON_REJECT_DUPLICATES : 0), error);
    if (value && repeats)
        repeats_fill(scanned->repeats, value);
    return value;
}

bool scan_starts(struct span text, unsigned max_depth, struct list *starts)
{
    struct scanner scanner = { text.bytes, text.bytes + text.length, max_depth, .starts = starts };
    return skip_value(&scanner, skip_space(&scanner, text.bytes), 0) == scanner.end;
}

/* Takes one of `openers` off the text, and the key or value after it. Empty if that does not end:
 * every value that we look for is inside another. */
static struct span take_slice(struct span *text, const char *openers)
{
    const struct scanner scanner = { .end = text->bytes + text->length };
    const char *start = skip_space(&scanner, text->bytes);
    if (!peek(&scanner, start) || !strchr(openers, *start))
        return (struct span){ "", 0 };
    start = skip_space(&scanner, start + 1);
    size_t depth = 0;
    bool quoted = false;
    for (const char *at = start; at < scanner.end; at++) {
        if (quoted) {
            quoted = *at != '"';
            at += *at == '\\' && at + 1 < scanner.end;
        } else if (depth == 0 && strchr(",:]} \t\r\n", *at)) {
            *text = (struct span){ at, (size_t)(scanner.end - at) };
            return (struct span){ start, (size_t)(at - start) };
        } else {
            quoted = *at == '"';
            depth += *at == '[' || *at == '{';
            depth -= *at == ']' || *at == '}';
        }
    }
    return (struct span){ "", 0 };
}

struct span slice_member(struct span object, const char *key)
{
    size_t length = strlen(key);
    for (struct span name; (name = take_slice(&object, "{,")).length;) {
        struct span value = take_slice(&object, ":");
        if (!value.length || (name.length == length + 2 && !memcmp(name.bytes + 1, key, length)))
            return value;
    }
    return (struct span){ "", 0 };
}

const char *slice_text(struct span object, const char *key)
{
    struct span value = slice_member(object, key);
    if (!value.length || *value.bytes != '"')
        return NULL;
    return json_string_value(
        json_loadb(value.bytes, value.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL));
}

bool slice_next(struct span *array, struct span *item)
{
    *item = take_slice(array, "[,");
    return item->length > 0;
}
