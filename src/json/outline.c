#include "json/outline.h"

#include <jansson.h>
#include <string.h>

static bool is_one_of(char byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

static void drop(struct span *text, size_t length)
{
    text->bytes += length;
    text->length -= length;
}

/* Takes one of `bytes`, with the white space around it. */
static bool take(struct span *text, const char *bytes)
{
    bool taken = false;
    while (text->length) {
        if (!taken && is_one_of(*text->bytes, bytes))
            taken = true;
        else if (!is_one_of(*text->bytes, " \t\r\n"))
            break;
        drop(text, 1);
    }
    return taken;
}

/* Empty if the value does not end: every value that we look for is inside another. */
static struct span take_value(struct span *text)
{
    size_t depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < text->length; i++) {
        char byte = text->bytes[i];
        if (quoted) {
            quoted = byte != '"';
            i += byte == '\\';
        } else if (depth == 0 && is_one_of(byte, ",:]} \t\r\n")) {
            drop(text, i);
            return (struct span){ text->bytes - i, i };
        } else {
            quoted = byte == '"';
            depth += byte == '[' || byte == '{';
            depth -= byte == ']' || byte == '}';
        }
    }
    return (struct span){ "", 0 };
}

struct span outline_member(struct span object, const char *key)
{
    size_t length = strlen(key);
    while (take(&object, "{,")) {
        struct span name = take_value(&object);
        if (!take(&object, ":"))
            break;
        struct span value = take_value(&object);
        if (name.length == length + 2 && memcmp(name.bytes + 1, key, length) == 0)
            return value;
    }
    return (struct span){ "", 0 };
}

const char *outline_text(struct span object, const char *key)
{
    struct span value = outline_member(object, key);
    if (!value.length || *value.bytes != '"')
        return NULL;
    return json_string_value(
        json_loadb(value.bytes, value.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL));
}

bool outline_next(struct span *array, struct span *item)
{
    if (!take(array, "[,"))
        return false;
    *item = take_value(array);
    return item->length > 0;
}
