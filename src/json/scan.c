#include "json/scan.h"

#include "json/gaps.h"

#include <ctype.h>
#include <endian.h>
#include <string.h>

/* Every function that returns a position returns NULL on a fault. */
struct scanner {
    const char *start, *end;
    unsigned max_depth;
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
    if (kind && strchr("\\/bfnrt", kind))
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

__attribute__((always_inline)) static inline const char *skip_string(struct scanner *scanner,
                                                                     const char *at)
{
    for (at++; at; at = peek(scanner, at + 1) == '"' ? at + 2 : skip_escape(scanner, at)) {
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
    buffer_add_bytes(&scanner->result.kept, from, (size_t)(to - from));
}

static void keep_separator(struct scanner *scanner)
{
    char last = scanner->result.kept.bytes[scanner->result.kept.length - 1];
    if (last != '{' && last != '[')
        buffer_add(&scanner->result.kept, ",");
}

static const struct cut whole = { .action = CUT_KEEP };

static const struct cut *cut_for(const struct cut *parent, const char *key, const char *key_end)
{
    static const struct cut nothing = { .action = CUT_DROP };
    size_t length = (size_t)(key_end - key) - 2;
    for (const struct cut *cut = parent->inside; cut && cut->key; cut++)
        if (cut->key[0] == '*' || (cut->key[0] == key[1] && strlen(cut->key) == length &&
                                   memcmp(cut->key, key + 1, length) == 0))
            return cut;
    return parent->action == CUT_ONLY ? &nothing : &whole;
}

static const char *cut_value(struct scanner *scanner, const char *at, const struct cut *cut,
                             unsigned depth);

static const char *cut_collection(struct scanner *scanner, const char *at, const struct cut *cut,
                                  unsigned depth);

/* For a member whose object or list is kept whole. */
static const char *keep_once(struct scanner *scanner, const char *key, const char *value,
                             unsigned depth)
{
    struct gaps *gaps = scanner->result.gaps;
    size_t repeated =
        gaps_take_repeat(gaps, (struct span){ key, (size_t)(scanner->end - key) }, depth);
    if (repeated) {
        buffer_add(&scanner->result.kept, "\"\"");
        return key + repeated;
    }
    size_t number = gaps_pass(gaps);
    const char *end = cut_collection(scanner, value, &whole, depth);
    if (end)
        gaps_offer(gaps, (struct span){ key, (size_t)(end - key) }, depth, number);
    return end;
}

static const char *cut_member(struct scanner *scanner, const char *key, const struct cut *parent,
                              unsigned depth)
{
    const char *key_end = NULL;
    const char *value = skip_key(scanner, key, &key_end);
    if (!value)
        return NULL;
    const struct cut *cut = cut_for(parent, key, key_end);
    if (cut->action == CUT_DROP || cut->action == CUT_ASIDE) {
        const char *end = skip_value(scanner, value, depth);
        if (end && cut->action == CUT_ASIDE)
            scanner->result.aside = (struct span){ value, (size_t)(end - value) };
        return end;
    }
    keep_separator(scanner);
    keep(scanner, key, value);
    return !cut->inside && closer_of(scanner, value) ? keep_once(scanner, key, value, depth)
                                                     : cut_value(scanner, value, cut, depth);
}

static const char *cut_collection(struct scanner *scanner, const char *at, const struct cut *cut,
                                  unsigned depth)
{
    char closer = closer_of(scanner, at);
    keep(scanner, at, at + 1);
    at = enter(scanner, at, ++depth);
    for (bool more = at && peek(scanner, at) != closer; at && more;) {
        if (closer == ']')
            keep_separator(scanner);
        at = closer == '}' ? cut_member(scanner, at, cut, depth)
                           : cut_value(scanner, at, cut, depth);
        at = go_on(scanner, at, closer, &more);
    }
    if (!at)
        return NULL;
    keep(scanner, at, at + 1);
    return at + 1;
}

static const char *cut_value(struct scanner *scanner, const char *at, const struct cut *cut,
                             unsigned depth)
{
    struct gaps *gaps = scanner->result.gaps;
    if (closer_of(scanner, at)) {
        gaps_pass(gaps);
        return cut_collection(scanner, at, cut, depth);
    }
    const char *end = skip_value(scanner, at, depth);
    if (!end)
        return NULL;
    if (*at == '"' && gaps_take_string(gaps, (struct span){ at, (size_t)(end - at) })) {
        buffer_add(&scanner->result.kept, "\"\"");
    } else {
        gaps_pass(gaps);
        keep(scanner, at, end);
    }
    return end;
}

struct scanned scan_json(struct span text, const struct cut *top, unsigned max_depth)
{
    if (text.length == 0)
        return (struct scanned){ .cause = "it is empty" };
    struct scanner scanner = { text.bytes, text.bytes + text.length, max_depth,
                               .result.gaps = gaps_new() };
    const char *end = cut_value(&scanner, skip_space(&scanner, text.bytes), top, 0);
    if (end && skip_space(&scanner, end) != scanner.end)
        stop(&scanner, end, "more text after the value");
    return scanner.result;
}

json_t *scan_parse(const struct scanned *scanned, json_error_t *error)
{
    const size_t flags = JSON_ALLOW_NUL | JSON_DECODE_ANY;
    const struct buffer *kept = &scanned->kept;
    json_t *value = json_loadb(kept->bytes, kept->length, flags, error);
    if (!value || gaps_fill(scanned->gaps, value))
        return value;
    /* For its words. To have it look for that every time would cost a lookup for each key. */
    return json_loadb(kept->bytes, kept->length, flags | JSON_REJECT_DUPLICATES, error);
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
