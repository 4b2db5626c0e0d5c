#include "base/text.h"

#include "base/arena.h"
#include "base/syntax.h"

#include <ctype.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistr.h>

enum { MOST_NAMES_LISTED = 20, LONGEST_NAME_SUGGESTED = 64 };
enum { LETTERS_PER_SLIP = 4, MOST_SLIPS = 4, SHORTEST_STEM = 5 };

void buffer_grow(struct buffer *buffer, size_t more)
{
    size_t capacity = buffer->capacity * 2 + more + 96;
    char *grown = arena_alloc(capacity);
    if (buffer->length)
        memcpy(grown, buffer->bytes, buffer->length);
    buffer->bytes = grown;
    buffer->capacity = capacity;
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

char *text_format(const char *format, ...)
{
    char small[256];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(small, sizeof small, format, arguments);
    va_end(arguments);
    if (length < 0)
        arena_abandon();
    if ((size_t)length < sizeof small)
        return text_copy(small, (size_t)length);
    char *text = arena_alloc((size_t)length + 1);
    va_start(arguments, format);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}

char *text_copy(const char *bytes, size_t length)
{
    char *copy = arena_alloc(length + 1);
    return length ? memcpy(copy, bytes, length) : copy;
}

char *text_duplicate(const char *text)
{
    return text_copy(text, strlen(text));
}

char *text_lower(const char *text)
{
    char *lower = text_duplicate(text);
    for (char *c = lower; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return lower;
}

const char *text_hash(const char *text)
{
    uint32_t hash = 0x811c9dc5;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x01000193;
    return text_format("%08x", (unsigned)hash);
}

bool text_equal(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

bool text_equal_ignoring_case(const char *a, const char *b)
{
    return a && b && strcasecmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return text && strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    return text && strlen(text) >= strlen(suffix) &&
           strcmp(text + strlen(text) - strlen(suffix), suffix) == 0;
}

bool text_among(const char *text, const char *const *choices)
{
    for (; choices && *choices; choices++)
        if (text_equal(text, *choices))
            return true;
    return false;
}

struct list text_split(const char *text, const char *separators)
{
    struct list pieces = { 0 };
    while (*text) {
        const char *start = text;
        const char *end = text + strcspn(text, separators);
        text = *end ? end + 1 : end;
        while (start < end && isspace((unsigned char)*start))
            start++;
        while (start < end && isspace((unsigned char)end[-1]))
            end--;
        if (start < end)
            list_add(&pieces, text_copy(start, (size_t)(end - start)));
    }
    return pieces;
}

const char *text_listing(const struct list *names)
{
    struct buffer listing = { 0 };
    for (size_t i = 0; i < names->count && i < MOST_NAMES_LISTED; i++)
        buffer_format(&listing, "%s%s", i ? ", " : "",
                      text_printable(names->items[i], LONGEST_DNS_SUBDOMAIN));
    if (names->count > MOST_NAMES_LISTED)
        buffer_format(&listing, " and %zu more", names->count - MOST_NAMES_LISTED);
    return names->count ? buffer_text(&listing) : "none";
}

int64_t text_to_count(const char *text)
{
    if (!text || !*text)
        return -1;
    int64_t count = 0;
    for (; *text; text++) {
        count = count * 10 + (*text - '0');
        if (!isdigit((unsigned char)*text) || count > INT32_MAX)
            return -1;
    }
    return count;
}

struct real_text text_of_real(double number)
{
    struct real_text text;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        (void)snprintf(text.bytes, sizeof text.bytes, "%.*g", digits, number);
        if (strtod(text.bytes, NULL) == number)
            break;
    }
    return text;
}

/* The length of the printable UTF-8 character at `text`, or 0 if there is none. */
static size_t printable_length(const uint8_t *text)
{
    if (*text < 0x80)
        return *text >= ' ' && *text != 0x7f;
    ucs4_t code = 0;
    int length = u8_strmbtouc(&code, text);
    return length > 0 && code >= 0xa0 ? (size_t)length : 0;
}

const char *text_printable(const char *text, size_t limit)
{
    size_t room = strnlen(text, limit) + 1;
    struct buffer line = { .bytes = arena_alloc(room), .capacity = room };
    while (*text && line.length < limit) {
        size_t length = printable_length((const uint8_t *)text);
        if (length)
            buffer_add_bytes(&line, text, length);
        else if (*text == '\n')
            buffer_add(&line, "\\n");
        else
            buffer_format(&line, "\\x%02x", (unsigned char)*text);
        text += length ? length : 1;
    }
    if (*text)
        buffer_add(&line, "...");
    return buffer_text(&line);
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Two letters that have changed places are one edit. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t height = strnlen(a, LONGEST_NAME_SUGGESTED);
    size_t width = strnlen(b, LONGEST_NAME_SUGGESTED);
    size_t rows[3][LONGEST_NAME_SUGGESTED + 1] = { 0 };
    for (size_t j = 0; j <= width; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= height; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i - 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= width; j++) {
            bool differ = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
            row[j] = smaller(above[j - 1] + differ, smaller(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = smaller(row[j], rows[(i - 2) % 3][j - 2] + 1);
        }
    }
    return rows[height % 3][width];
}

/* A short word may have few slips, unless only its ending differs: "policy" for "policies". */
static size_t slips_allowed(const char *text, const char *name)
{
    size_t length = strlen(text);
    if (length > SHORTEST_STEM && strncmp(text, name, length - 1) == 0)
        return MOST_SLIPS;
    return smaller(MOST_SLIPS, (length + 1) / LETTERS_PER_SLIP);
}

const char *text_suggestion(const char *text, const struct list *names)
{
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    list_each (const char, name, names) {
        size_t distance = edit_distance(text, name);
        if (distance < least && distance <= slips_allowed(text, name)) {
            least = distance;
            nearest = name;
        }
    }
    return nearest ? text_format("; did you mean \"%s\"?", nearest) : "";
}
