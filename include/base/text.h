/* text.h: strings in the current arena. Nothing here fails. */
#pragma once
#include "base/list.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* Bytes that somebody else owns; not terminated. */
struct span {
    const char *bytes;
    size_t length;
};

/* Text under construction. Zeroed, it is empty; `bytes` is terminated once anything is added. */
struct buffer {
    char *bytes;
    size_t length, capacity;
};

/* Makes room for `more` bytes. The functions below do that themselves. */
void buffer_grow(struct buffer *buffer, size_t more);

static inline void buffer_add_bytes(struct buffer *buffer, const char *bytes, size_t length)
{
    if (length >= buffer->capacity - buffer->length)
        buffer_grow(buffer, length);
    if (length)
        memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

static inline void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

#define buffer_format(buffer, ...) buffer_add(buffer, text_format(__VA_ARGS__))
const char *buffer_text(const struct buffer *buffer);

char *text_format(const char *format, ...) PRINTF_LIKE(1, 2);
char *text_copy(const char *bytes, size_t length);
char *text_duplicate(const char *text);
char *text_lower(const char *text);

/* Eight hexadecimal digits of FNV-1a. Stored volumes and claims are named by it, so it must never
 * change. */
const char *text_hash(const char *text);

/* NULL equals nothing, not even NULL, and starts and ends with nothing. */
bool text_equal(const char *a, const char *b);
bool text_equal_ignoring_case(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

/* Whether `text` is one of `choices`, which end with NULL or are NULL. */
bool text_among(const char *text, const char *const *choices);

/* The non-empty pieces of `text` between any of `separators`, trimmed of white space. */
struct list text_split(const char *text, const char *separators);

/* "a, b, c" for a message: a long list ends with how many it leaves out; an empty one is "none". */
const char *text_listing(const struct list *names);

/* The decimal number that is all of `text`, or -1 if it is none from 0 to INT32_MAX. */
int64_t text_to_count(const char *text);

/* The shortest text that reads back as `number`, as Go writes it: 0.1, not 0.10000000000000001. */
struct real_text {
    char bytes[32];
} text_of_real(double number);

/* One line of valid UTF-8: control characters and bad bytes are written as escapes, and what lies
 * past `limit` bytes becomes "...". */
const char *text_printable(const char *text, size_t limit);

/* Finding the nearest name costs far more than reading one, and nobody reads past this many. */
enum { MOST_SUGGESTIONS = 20 };

/* `; did you mean "x"?` for the one of `names` that `text` likely misspells, else "". */
const char *text_suggestion(const char *text, const struct list *names);
