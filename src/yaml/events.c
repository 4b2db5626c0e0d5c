/* Builds values from libyaml's events. Its own loader has no limits, and makes a cycle of an alias
 * inside its anchor. */
#include "base/arena.h"
#include "base/table.h"
#include "yaml/parts.h"

#include <string.h>
#include <yaml.h>

enum { LONGEST_NAME_SHOWN = 100 };

struct extent {
    size_t nodes, bytes;
};

struct anchor {
    json_t *value; /* NULL until it is complete */
    struct extent extent;
    int height;
};

struct builder {
    struct yaml_source *source;
    yaml_parser_t parser;
    yaml_event_t event;
    struct table anchors; /* of struct anchor, by name */
    struct extent total;  /* of all that was read, with aliases expanded */
    struct extent aliased;
    int depth, deepest;
};

static json_t *read_node(struct builder *builder);

/* Safe to call twice: libyaml zeroes what it deletes. */
static void release(void *resource)
{
    struct builder *builder = resource;
    yaml_event_delete(&builder->event);
    yaml_parser_delete(&builder->parser);
}

static int event_line(const struct builder *builder)
{
    return (int)builder->event.start_mark.line + 1;
}

static json_t *give_up(const struct builder *builder, const char *cause)
{
    yaml_refuse(builder->source, event_line(builder), "%s", cause);
    return NULL;
}

/* Stopping at the first event past the depth limit also stops libyaml, which looks only 1,024
 * characters ahead, before its time per token grows with the depth. */
static bool reach_depth(struct builder *builder, int depth)
{
    if (depth > builder->deepest)
        builder->deepest = depth;
    return depth <= YAML_MAX_DEPTH ||
           yaml_refuse(builder->source, event_line(builder),
                       "lists and maps are nested more than %d deep", YAML_MAX_DEPTH);
}

static bool advance(struct builder *builder)
{
    yaml_event_delete(&builder->event);
    return yaml_parser_parse(&builder->parser, &builder->event) ||
           yaml_refuse_syntax(builder->source, &builder->parser);
}

static bool fits_tag(const char *tag, const json_t *value)
{
    return text_equal(tag, YAML_NULL_TAG)    ? json_is_null(value)
           : text_equal(tag, YAML_BOOL_TAG)  ? json_is_boolean(value)
           : text_equal(tag, YAML_INT_TAG)   ? json_is_integer(value)
           : text_equal(tag, YAML_FLOAT_TAG) ? json_is_number(value)
                                             : false;
}

static json_t *read_scalar(struct builder *builder)
{
    static const char *const typed[] = {
        YAML_NULL_TAG, YAML_BOOL_TAG, YAML_INT_TAG, YAML_FLOAT_TAG, "tag:yaml.org,2002:binary", NULL
    };
    const char *tag = (const char *)builder->event.data.scalar.tag;
    struct span text = { (const char *)builder->event.data.scalar.value,
                         builder->event.data.scalar.length };
    builder->total.bytes += text.length;
    if (tag ? !text_among(tag, typed) : builder->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE)
        return json_stringn_nocheck(text.bytes, text.length);
    json_t *value = yaml_plain_value(text);
    if (!value)
        return give_up(builder, text_format("%s is no number that Kubernetes can hold; "
                                            "put it in quotes if it is text",
                                            text.bytes));
    if (tag && !fits_tag(tag, value))
        return give_up(builder, text_format("cannot read this value as !!%s; remove the tag",
                                            strrchr(tag, ':') + 1));
    return value;
}

static json_t *read_sequence(struct builder *builder)
{
    json_t *array = json_array();
    while (advance(builder)) {
        if (builder->event.type == YAML_SEQUENCE_END_EVENT)
            return array;
        int line = event_line(builder);
        json_t *item = read_node(builder);
        if (!item)
            return NULL;
        yaml_mark_item(builder->source->lines, array, json_array_size(array), line);
        json_array_append_new(array, item);
    }
    return NULL;
}

struct mapping {
    json_t *object;
    json_t *merged; /* as keys: those that only a merge has set; NULL before the first */
};

static bool merge_map(struct builder *builder, struct mapping *mapping, json_t *map)
{
    json_t *lines = builder->source->lines;
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (map, key, member) {
        if (!json_object_get(mapping->object, key))
            json_object_set_nocheck(mapping->merged, key, json_true());
        json_object_set_nocheck(mapping->object, key, member);
        yaml_mark_member(lines, mapping->object, key, yaml_member_line(lines, map, key));
    }
    return json_is_object(map);
}

/* As in kubectl, a merge replaces the keys above it, and of several maps the first wins. */
static bool read_merge(struct builder *builder, struct mapping *mapping)
{
    int line = event_line(builder);
    json_t *value = advance(builder) ? read_node(builder) : NULL;
    if (!value)
        return false;
    if (!mapping->merged)
        mapping->merged = json_object();
    bool good = json_is_array(value) || merge_map(builder, mapping, value);
    for (size_t i = json_array_size(value); good && i-- > 0;)
        good = merge_map(builder, mapping, json_array_get(value, i));
    return good || yaml_refuse(builder->source, line, "<< takes a map or a list of maps");
}

static const char *read_key(struct builder *builder)
{
    int line = event_line(builder);
    const json_t *key = read_node(builder);
    if (json_is_number(key) || json_is_boolean(key))
        return yaml_plain_text(key);
    if (json_is_string(key) && strlen(json_string_value(key)) == json_string_length(key))
        return json_string_value(key);
    if (key)
        yaml_refuse(builder->source, line, "%s",
                    json_is_string(key) ? "a key cannot hold \\0"
                    : json_is_null(key) ? "a key is empty or null; put it in quotes if it is text"
                                        : "a key is a list or a map; put text that starts with { "
                                          "or [ in quotes, and fill in any {{ template }} first");
    return NULL;
}

static bool read_member(struct builder *builder, struct mapping *mapping)
{
    json_t *lines = builder->source->lines;
    int line = event_line(builder);
    const char *key = read_key(builder);
    if (!key)
        return false;
    if (json_object_get(mapping->object, key) && json_object_del(mapping->merged, key) != 0)
        return yaml_refuse(builder->source, line,
                           "the key \"%s\" is already on line %d; remove one of them, or put "
                           "\"-\" before a new list item and \"---\" before a new document",
                           text_printable(key, LONGEST_NAME_SHOWN),
                           yaml_member_line(lines, mapping->object, key));
    json_t *value = advance(builder) ? read_node(builder) : NULL;
    if (!value)
        return false;
    json_object_set_new_nocheck(mapping->object, key, value);
    yaml_mark_member(lines, mapping->object, key, line);
    return true;
}

static bool at_merge_key(const struct builder *builder)
{
    const yaml_event_t *event = &builder->event;
    return event->type == YAML_SCALAR_EVENT && event->data.scalar.plain_implicit &&
           text_equal((const char *)event->data.scalar.value, "<<");
}

static json_t *read_mapping(struct builder *builder)
{
    struct mapping mapping = { .object = json_object() };
    while (advance(builder)) {
        if (builder->event.type == YAML_MAPPING_END_EVENT)
            return mapping.object;
        if (!(at_merge_key(builder) ? read_merge : read_member)(builder, &mapping))
            return NULL;
    }
    return NULL;
}

static json_t *read_content(struct builder *builder)
{
    builder->total.nodes++;
    if (builder->event.type == YAML_SCALAR_EVENT)
        return read_scalar(builder);
    if (!reach_depth(builder, ++builder->depth))
        return NULL;
    bool sequence = builder->event.type == YAML_SEQUENCE_START_EVENT;
    json_t *value = sequence ? read_sequence(builder) : read_mapping(builder);
    builder->depth--;
    return value;
}

static json_t *read_anchored(struct builder *builder, const char *name)
{
    struct anchor *anchor = arena_make(struct anchor);
    table_put(&builder->anchors, name, anchor);

    struct extent before = builder->total;
    int deepest_before = builder->deepest;
    builder->deepest = builder->depth;
    anchor->value = json_incref(read_content(builder));
    anchor->extent.nodes = builder->total.nodes - before.nodes;
    anchor->extent.bytes = builder->total.bytes - before.bytes;
    anchor->height = builder->deepest - builder->depth;
    if (deepest_before > builder->deepest)
        builder->deepest = deepest_before;
    return anchor->value;
}

static void extend(struct extent *extent, struct extent more)
{
    extent->nodes += more.nodes;
    extent->bytes += more.bytes;
}

static json_t *read_alias(struct builder *builder)
{
    const char *name = (const char *)builder->event.data.alias.anchor;
    const struct anchor *anchor = table_get(&builder->anchors, name);
    if (!anchor)
        return give_up(builder, text_format("the alias *%s has no anchor above it; put it in "
                                            "quotes if it is text",
                                            text_printable(name, LONGEST_NAME_SHOWN)));
    if (!anchor->value)
        return give_up(builder, text_format("the alias *%s is inside its own anchor",
                                            text_printable(name, LONGEST_NAME_SHOWN)));
    extend(&builder->total, anchor->extent);
    extend(&builder->aliased, anchor->extent);
    if (builder->aliased.nodes > YAML_MAX_ALIASED_NODES ||
        builder->aliased.bytes > YAML_MAX_ALIASED_BYTES)
        return give_up(builder, text_format("aliases expand to more than %d values or %zu MiB",
                                            YAML_MAX_ALIASED_NODES, YAML_MAX_ALIASED_BYTES >> 20));
    return reach_depth(builder, builder->depth + anchor->height) ? json_incref(anchor->value)
                                                                 : NULL;
}

/* Reads the node that starts at the current event, and stops on its last. NULL once refused. */
static json_t *read_node(struct builder *builder)
{
    const yaml_event_t *event = &builder->event;
    if (event->type == YAML_ALIAS_EVENT)
        return read_alias(builder);
    const yaml_char_t *anchor = event->type == YAML_SCALAR_EVENT ? event->data.scalar.anchor
                                : event->type == YAML_SEQUENCE_START_EVENT
                                    ? event->data.sequence_start.anchor
                                    : event->data.mapping_start.anchor;
    return anchor ? read_anchored(builder, (const char *)anchor) : read_content(builder);
}

static bool read_document(struct builder *builder)
{
    builder->anchors = (struct table){ 0 };
    if (!advance(builder))
        return false;
    int line = event_line(builder);
    json_t *value = read_node(builder);
    if (value)
        yaml_add_document(builder->source, value, line);
    return value != NULL;
}

bool yaml_read_events(struct yaml_source *source)
{
    if (!yaml_check_directives(source))
        return false;
    struct builder *builder = arena_make(struct builder);
    builder->source = source;
    arena_defer(release, builder);
    if (!yaml_parser_initialize(&builder->parser))
        arena_abandon();
    yaml_parser_set_encoding(&builder->parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&builder->parser, (const unsigned char *)source->text.bytes,
                                 source->text.length);
    bool good = true;
    while (good && builder->event.type != YAML_STREAM_END_EVENT)
        good = advance(builder) &&
               (builder->event.type != YAML_DOCUMENT_START_EVENT || read_document(builder));
    release(builder);
    return good;
}
