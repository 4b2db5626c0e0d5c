/* JSON goes to jansson, because YAML 1.1 is not quite a superset: it lacks surrogate pairs, long
 * keys and one value after another. Whatever jansson refuses is read as YAML, which words the
 * faults for both. */
#include "json/scan.h"
#include "json/tree.h"
#include "yaml/parts.h"

/* Goes through the text in step with the values that jansson made of it, to learn their lines. */
struct cursor {
    const char *at;
    int line;
    void **starts; /* of the members and items still to come */
    json_t *lines;
};

static int line_at(struct cursor *cursor, const char *position)
{
    for (; cursor->at < position; cursor->at++)
        cursor->line += *cursor->at == '\n';
    return cursor->line;
}

/* Records the lines inside `value`, and returns it with its numbers as kubectl sends them. */
static json_t *marked(struct cursor *cursor, json_t *value)
{
    array_each (item, value) {
        yaml_mark_item(cursor->lines, value, item_index, line_at(cursor, *cursor->starts++));
        json_array_set(value, item_index, marked(cursor, item));
    }
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member) {
        yaml_mark_member(cursor->lines, value, key, line_at(cursor, *cursor->starts++));
        json_object_iter_set(value, json_object_key_to_iter(key), marked(cursor, member));
    }
    return json_is_real(value) ? yaml_number(json_real_value(value)) : value;
}

bool yaml_read_json(struct yaml_source *source)
{
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL;
    const char *end = source->text.bytes + source->text.length;
    struct cursor cursor = { source->text.bytes, 1, .lines = source->lines };
    for (const char *at = cursor.at; at < end;) {
        if (*at && strchr(" \t\r\n", *at)) {
            at++;
            continue;
        }
        json_error_t error;
        struct list starts = { 0 };
        json_t *value =
            *at == '{' || *at == '[' ? json_loadb(at, (size_t)(end - at), flags, &error) : NULL;
        if (!value ||
            !scan_starts((struct span){ at, (size_t)error.position }, YAML_MAX_DEPTH, &starts)) {
            source->documents = (struct list){ 0 };
            return false;
        }
        int line = line_at(&cursor, at);
        cursor.starts = starts.items;
        yaml_add_document(source, marked(&cursor, value), line);
        at += error.position;
    }
    return true;
}
