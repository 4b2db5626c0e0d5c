/* JSON goes to jansson, because YAML 1.1 is not quite a superset: it lacks surrogate pairs, long
 * keys and one value after another. Whatever jansson refuses is read as YAML, which words the
 * faults for both. */
#include "yaml/parts.h"
#include "json/tree.h"

#include <string.h>

/* Walks text that jansson has accepted, in step with its values, to learn their lines. */
struct cursor {
    const char *at, *end;
    int line;
    json_t *lines;
};

static bool at_one_of(const struct cursor *cursor, const char *characters)
{
    return cursor->at < cursor->end && *cursor->at && strchr(characters, *cursor->at);
}

static void skip_all(struct cursor *cursor, const char *characters)
{
    for (; at_one_of(cursor, characters); cursor->at++)
        cursor->line += *cursor->at == '\n';
}

/* Moves to the next key or value, and returns its line. */
static int next_line(struct cursor *cursor)
{
    skip_all(cursor, " \t\r\n,:]}");
    return cursor->line;
}

/* Passes a scalar or an opening bracket. */
static void pass_token(struct cursor *cursor)
{
    next_line(cursor);
    char first = *cursor->at++;
    if (first == '"') {
        while (*cursor->at != '"')
            cursor->at += *cursor->at == '\\' ? 2 : 1;
        cursor->at++;
    } else if (first != '{' && first != '[') {
        skip_all(cursor, "0123456789+-.Eaelrsu");
    }
}

static bool mark_value(struct cursor *cursor, json_t *value, int depth)
{
    pass_token(cursor);
    if (depth == YAML_MAX_DEPTH && (json_is_array(value) || json_is_object(value)))
        return false;
    array_each (item, value) {
        yaml_mark_item(cursor->lines, value, item_index, next_line(cursor));
        if (!mark_value(cursor, item, depth + 1))
            return false;
        if (json_is_real(item))
            json_array_set_new(value, item_index, yaml_number(json_real_value(item)));
    }
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member) {
        yaml_mark_member(cursor->lines, value, key, next_line(cursor));
        pass_token(cursor);
        if (!mark_value(cursor, member, depth + 1))
            return false;
        if (json_is_real(member))
            json_object_set_new(value, key, yaml_number(json_real_value(member)));
    }
    return true;
}

static bool read_document(struct yaml_source *source, struct cursor *cursor)
{
    json_error_t error;
    json_t *value =
        json_loadb(cursor->at, (size_t)(cursor->end - cursor->at),
                   JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, &error);
    if (!value)
        return false;
    struct cursor inside = { cursor->at, cursor->at + error.position, cursor->line, cursor->lines };
    if (!mark_value(&inside, value, 0))
        return false;
    yaml_add_document(source, value, cursor->line);
    cursor->line = next_line(&inside);
    cursor->at = inside.end;
    return true;
}

bool yaml_read_json(struct yaml_source *source)
{
    struct span text = source->text;
    struct cursor cursor = { text.bytes, text.bytes + text.length, 1, source->lines };
    do
        skip_all(&cursor, " \t\r\n");
    while (at_one_of(&cursor, "{[") && read_document(source, &cursor));
    if (cursor.at == cursor.end)
        return true;
    source->documents = (struct list){ 0 };
    return false;
}
