#include "json/dump.h"

#include "json/scan.h"
#include "json/tree.h"

static void dump_string(struct buffer *text, const char *bytes, size_t length)
{
    buffer_add_bytes(text, "\"", 1);
    for (const char *end = bytes + length;; bytes++) {
        const char *plain = bytes;
        bytes = scan_plain(plain, end);
        buffer_add_bytes(text, plain, (size_t)(bytes - plain));
        if (bytes == end)
            break;
        if (*bytes == '"' || *bytes == '\\')
            buffer_add_bytes(text, (const char[]){ '\\', *bytes }, 2);
        else
            buffer_format(text, "\\u%04x", (unsigned char)*bytes);
    }
    buffer_add_bytes(text, "\"", 1);
}

static bool dump_object(struct buffer *text, json_t *object, size_t limit)
{
    const char *separator = "{";
    for (void *member = json_object_iter(object); member;
         member = json_object_iter_next(object, member)) {
        buffer_add_bytes(text, separator, 1);
        separator = ",";
        dump_string(text, json_object_iter_key(member), json_object_iter_key_len(member));
        buffer_add_bytes(text, ":", 1);
        if (!dump_json(text, json_object_iter_value(member), limit))
            return false;
    }
    buffer_add(text, *separator == '{' ? "{}" : "}");
    return true;
}

static bool dump_array(struct buffer *text, json_t *array, size_t limit)
{
    buffer_add_bytes(text, "[", 1);
    array_each (item, array) {
        buffer_add_bytes(text, ",", item_index > 0);
        if (!dump_json(text, item, limit))
            return false;
    }
    buffer_add_bytes(text, "]", 1);
    return true;
}

bool dump_json(struct buffer *text, json_t *value, size_t limit)
{
    bool whole = true;
    if (json_is_string(value))
        dump_string(text, json_string_value(value), json_string_length(value));
    else if (json_is_object(value))
        whole = dump_object(text, value, limit);
    else if (json_is_array(value))
        whole = dump_array(text, value, limit);
    else
        buffer_add(text, tree_dump(value));
    return whole && text->length <= limit;
}
