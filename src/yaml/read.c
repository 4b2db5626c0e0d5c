/* From a file's bytes to UTF-8 text, and on to a reader. libyaml knows byte order marks and UTF-16,
 * but jansson does not, and iconv needs modules that a small image lacks. */
#include "base/arena.h"
#include "yaml/parts.h"

#include <unistd.h>
#include <unistr.h>

#define UTF8_MARK "\xef\xbb\xbf"

enum { UTF16_MARK = 0xfeff, UTF16_MARK_SWAPPED = 0xfffe, MOST_BYTES_FOR_A_UNIT = 3 };

static bool convert_any_utf16(struct yaml_source *source)
{
    struct span text = source->text;
    uint16_t mark = 0;
    memcpy(&mark, text.bytes, text.length < sizeof mark ? 0 : sizeof mark);
    if (mark != UTF16_MARK && mark != UTF16_MARK_SWAPPED)
        return true;
    uint16_t *units = (uint16_t *)text_copy(text.bytes, text.length);
    if (mark == UTF16_MARK_SWAPPED)
        swab(text.bytes, units, (ssize_t)text.length);
    const uint16_t *broken = u16_check(units, text.length / 2);
    size_t count = broken ? (size_t)(broken - units) : text.length / 2;
    size_t length = count * MOST_BYTES_FOR_A_UNIT;
    const uint8_t *utf8 = u16_to_u8(units, count, arena_alloc(length), &length);
    source->text = (struct span){ (const char *)utf8, length };
    return count * 2 == text.length || yaml_refuse(source, yaml_line_at(source, length),
                                                   "broken UTF-16; save the file as UTF-8");
}

/* Files that were joined each bring their own mark. */
static struct span without_marks(struct span text)
{
    struct buffer kept = { 0 };
    const char *rest = text.bytes;
    const char *end = text.bytes + text.length;
    for (const char *at = rest; (at = memmem(at, (size_t)(end - at), UTF8_MARK, strlen(UTF8_MARK)));
         at++) {
        if (at == text.bytes || at[-1] == '\n') {
            buffer_add_bytes(&kept, rest, (size_t)(at - rest));
            rest = at + strlen(UTF8_MARK);
        }
    }
    if (kept.length == 0)
        return (struct span){ rest, (size_t)(end - rest) };
    buffer_add_bytes(&kept, rest, (size_t)(end - rest));
    return (struct span){ kept.bytes, kept.length };
}

bool yaml_read(struct span text, const char *origin, struct list *documents, struct faults *faults)
{
    struct yaml_source source = {
        .text = text.length ? text : (struct span){ "", 0 },
        .origin = origin,
        .faults = faults,
        .lines = json_object(),
    };
    if (!convert_any_utf16(&source))
        return false;
    source.text = without_marks(source.text);
    if (!yaml_read_json(&source) && !yaml_read_events(&source))
        return false;
    list_add_all(documents, &source.documents);
    return true;
}
