/* Documents, and the lines that their values came from. */
#include "base/arena.h"
#include "json/tree.h"
#include "yaml/parts.h"

/* A key of the table of lines. Places go by address, so a value keeps its lines under an alias and
 * when it is taken out of a List. jansson never moves a member. */
struct place {
    const void *holder;
    size_t index;
};

static void mark(json_t *lines, struct place place, int line)
{
    json_object_setn_new_nocheck(lines, (const char *)&place, sizeof place, json_integer(line));
}

static int line_of(const json_t *lines, struct place place)
{
    return (int)json_integer_value(json_object_getn(lines, (const char *)&place, sizeof place));
}

void yaml_mark_member(json_t *lines, json_t *object, const char *key, int line)
{
    mark(lines, (struct place){ json_object_iter_at(object, key), 0 }, line);
}

void yaml_mark_item(json_t *lines, const json_t *array, size_t index, int line)
{
    mark(lines, (struct place){ array, index }, line);
}

int yaml_member_line(const json_t *lines, json_t *object, const char *key)
{
    return line_of(lines, (struct place){ json_object_iter_at(object, key), 0 });
}

/* The value at `path`, or NULL. `line` becomes that of the last step that exists. */
static json_t *follow(const struct yaml_document *document, const struct path *path, int *line)
{
    if (!path)
        return document->value;
    json_t *parent = follow(document, path->up, line);
    const json_t *lines = document->lines;
    int found = path->key ? yaml_member_line(lines, parent, path->key)
                          : line_of(lines, (struct place){ parent, path->index });
    if (found)
        *line = found;
    return path->key ? json_object_get(parent, path->key) : json_array_get(parent, path->index);
}

int yaml_line(const struct yaml_document *document, const struct path *path)
{
    int line = document->first_line;
    follow(document, path, &line);
    return line;
}

int yaml_line_at(const struct yaml_source *source, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset && i < source->text.length; i++)
        line += source->text.bytes[i] == '\n';
    return line;
}

static struct yaml_document *document_new(json_t *value, const char *origin, const json_t *lines,
                                          int line)
{
    struct yaml_document *document = arena_make(struct yaml_document);
    *document = (struct yaml_document){ value, origin, lines, line };
    return document;
}

void yaml_add_document(struct yaml_source *source, json_t *value, int line)
{
    if (!json_is_null(value))
        list_add(&source->documents, document_new(value, source->origin, source->lines, line));
}

bool yaml_refuse_text(const struct yaml_source *source, int line, const char *cause)
{
    report(source->faults, FAULT("syntax", .source = source->origin, .value = json_integer(line)),
           "%s:%d: %s", source->origin, line, cause);
    return false;
}

static void add_unwrapped(struct list *documents, const struct yaml_document *document)
{
    json_t *items = json_object_get(document->value, "items");
    if (!text_ends_with(tree_text(document->value, "kind"), "List") ||
        !(json_is_array(items) || json_is_null(items))) {
        list_add(documents, document);
        return;
    }
    const json_t *lines = document->lines;
    array_each (item, items) {
        int line = line_of(lines, (struct place){ items, item_index });
        add_unwrapped(documents, document_new(item, document->origin, lines, line));
    }
}

struct list yaml_unwrap_lists(const struct list *documents)
{
    struct list unwrapped = { 0 };
    list_each (const struct yaml_document, document, documents)
        add_unwrapped(&unwrapped, document);
    return unwrapped;
}
