#include "json/scan.h"

#include <ctype.h>
#include <endian.h>
#include <jansson.h>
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

static const struct cut *cut_for(const struct cut *parent, const char *key, const char *key_end)
{
    static const struct cut whole = { .action = CUT_KEEP };
    static const struct cut nothing = { .action = CUT_DROP };
    size_t length = (size_t)(key_end - key) - 2;
    for (const struct cut *cut = parent->inside; cut->key; cut++)
        if (cut->key[0] == '*' || (cut->key[0] == key[1] && strlen(cut->key) == length &&
                                   memcmp(cut->key, key + 1, length) == 0))
            return cut;
    return parent->action == CUT_ONLY ? &nothing : &whole;
}

/* With a NULL cut these only check. */
static const char *scan_value(struct scanner *scanner, const char *at, const struct cut *cut,
                              unsigned depth);

static const char *scan_member(struct scanner *scanner, const char *key, const struct cut *parent,
                               unsigned depth)
{
    if (peek(scanner, key) != '"')
        return stop(scanner, key, "expected a key");
    const char *key_end = skip_string(scanner, key);
    if (!key_end)
        return NULL;
    const char *colon = skip_space(scanner, key_end);
    if (peek(scanner, colon) != ':')
        return stop(scanner, colon, "expected ':'");
    const char *value = skip_space(scanner, colon + 1);
    const struct cut *cut = parent ? cut_for(parent, key, key_end) : NULL;
    if (cut && (cut->action == CUT_KEEP || cut->action == CUT_ONLY)) {
        keep_separator(scanner);
        keep(scanner, key, colon + 1);
        return scan_value(scanner, value, cut, depth);
    }
    const char *end = scan_value(scanner, value, NULL, depth);
    if (end && cut && cut->action == CUT_ASIDE)
        scanner->result.aside = (struct span){ value, (size_t)(end - value) };
    return end;
}

static const char *scan_collection(struct scanner *scanner, const char *at, const struct cut *cut,
                                   unsigned depth)
{
    if (++depth > scanner->max_depth)
        return stop(scanner, at, text_format("nested more than %u deep", scanner->max_depth));
    char closer = *at == '{' ? '}' : ']';
    if (cut)
        keep(scanner, at, at + 1);
    at = skip_space(scanner, at + 1);
    for (bool more = peek(scanner, at) != closer; more;) {
        if (scanner->starts)
            list_add(scanner->starts, at);
        if (cut && closer == ']')
            keep_separator(scanner);
        at = closer == '}' ? scan_member(scanner, at, cut, depth)
                           : scan_value(scanner, at, cut, depth);
        if (!at)
            return NULL;
        at = skip_space(scanner, at);
        more = peek(scanner, at) == ',';
        if (more)
            at = skip_space(scanner, at + 1);
    }
    if (peek(scanner, at) != closer)
        return stop(scanner, at, closer == '}' ? "expected ',' or '}'" : "expected ',' or ']'");
    if (cut)
        keep(scanner, at, at + 1);
    return at + 1;
}

static const char *scan_value(struct scanner *scanner, const char *at, const struct cut *cut,
                              unsigned depth)
{
    char first = peek(scanner, at);
    bool collection = first == '{' || first == '[';
    if (collection && cut && cut->inside)
        return scan_collection(scanner, at, cut, depth);
    const char *end = collection     ? scan_collection(scanner, at, NULL, depth)
                      : first == '"' ? skip_string(scanner, at)
                                     : skip_word_or_number(scanner, at);
    if (end && cut)
        keep(scanner, at, end);
    return end;
}

struct scanned scan_json(struct span text, const struct cut *top, unsigned max_depth)
{
    if (text.length == 0)
        return (struct scanned){ .cause = "it is empty" };
    struct scanner scanner = { text.bytes, text.bytes + text.length, max_depth, .kept = { 0 } };
    const char *end = scan_value(&scanner, skip_space(&scanner, text.bytes), top, 0);
    if (end && skip_space(&scanner, end) != scanner.end)
        stop(&scanner, end, "more text after the value");
    scanner.result.kept = (struct span){ scanner.kept.bytes, scanner.kept.length };
    return scanner.result;
}

bool scan_starts(struct span text, unsigned max_depth, struct list *starts)
{
    struct scanner scanner = { text.bytes, text.bytes + text.length, max_depth, .starts = starts };
    return scan_value(&scanner, skip_space(&scanner, text.bytes), NULL, 0) == scanner.end;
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
