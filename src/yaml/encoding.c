/* Byte order marks and UTF-16. libyaml knows both, but jansson does not, and iconv needs modules
 * that a small image lacks. */
#include "yaml/parts.h"

#include <string.h>

#define UTF8_MARK "\xef\xbb\xbf"

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATE_BITS = 0x3ff };

static bool skip(struct span *text, const char *prefix)
{
    size_t length = strlen(prefix);
    if (text->length < length || memcmp(text->bytes, prefix, length) != 0)
        return false;
    *text = (struct span){ text->bytes + length, text->length - length };
    return true;
}

/* A unit that is cut off reads as a low surrogate, which starts no character. */
static uint32_t take_unit(struct span *text, bool big_endian)
{
    if (text->length < 2)
        return LOW_SURROGATE;
    const unsigned char *bytes = (const unsigned char *)text->bytes;
    *text = (struct span){ text->bytes + 2, text->length - 2 };
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

static bool take_character(struct span *text, bool big_endian, uint32_t *code)
{
    *code = take_unit(text, big_endian);
    uint32_t range = *code & ~(uint32_t)SURROGATE_BITS;
    if (range != HIGH_SURROGATE || text->length < 2)
        return range != HIGH_SURROGATE && range != LOW_SURROGATE;
    uint32_t low = take_unit(text, big_endian);
    *code = 0x10000 + ((*code & SURROGATE_BITS) << 10 | (low & SURROGATE_BITS));
    return (low & ~(uint32_t)SURROGATE_BITS) == LOW_SURROGATE;
}

static void add_utf8(struct buffer *text, uint32_t code)
{
    static const uint32_t lead[] = { 0, 0xc0, 0xe0, 0xf0 };
    size_t more = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4];
    for (size_t i = more; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(lead[more] | code);
    buffer_add_bytes(text, bytes, more + 1);
}

/* Files that were joined each bring their own mark. */
static struct span without_later_marks(struct span text)
{
    static const char marked_line[] = "\n" UTF8_MARK;
    struct buffer kept = { 0 };
    for (const char *at;
         (at = memmem(text.bytes, text.length, marked_line, strlen(marked_line)));) {
        size_t through_newline = (size_t)(at - text.bytes) + 1;
        buffer_add_bytes(&kept, text.bytes, through_newline);
        text = (struct span){ at + 1, text.length - through_newline };
        skip(&text, UTF8_MARK);
    }
    if (kept.length == 0)
        return text;
    buffer_add_bytes(&kept, text.bytes, text.length);
    return (struct span){ kept.bytes, kept.length };
}

bool yaml_decode(struct yaml_source *source)
{
    bool big_endian = skip(&source->text, "\xfe\xff");
    if (!big_endian && !skip(&source->text, "\xff\xfe")) {
        skip(&source->text, UTF8_MARK);
        source->text = without_later_marks(source->text);
        return true;
    }
    struct buffer utf8 = { 0 };
    struct span rest = source->text;
    bool good = true;
    for (uint32_t code = 0; rest.length && (good = take_character(&rest, big_endian, &code));)
        add_utf8(&utf8, code);
    source->text = (struct span){ buffer_text(&utf8), utf8.length };
    return good || yaml_refuse(source, yaml_line_at(source, utf8.length),
                               "broken UTF-16; save the file as UTF-8");
}
