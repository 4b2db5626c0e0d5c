/* Values to YAML, through libyaml's emitter. */
#include "base/arena.h"
#include "json/tree.h"
#include "yaml/parts.h"

#include <string.h>
#include <yaml.h>

static void release(void *emitter)
{
    yaml_emitter_delete(emitter);
}

static int add_output(void *buffer, unsigned char *bytes, size_t length)
{
    buffer_add_bytes(buffer, (const char *)bytes, length);
    return 1;
}

/* The emitter owns the event from here on. With valid values, only memory can fail. */
static void emit(yaml_emitter_t *emitter, yaml_event_t *event, int initialised)
{
    if (!initialised || !yaml_emitter_emit(emitter, event))
        arena_abandon();
}

/* Other readers take dates and 1:30 for something else than text, so those count too. */
static bool looks_typed(const char *text, size_t length)
{
    const json_t *value = yaml_plain_value((struct span){ text, length });
    return !json_is_string(value) || text_among(text, KEYS("<<", "=")) ||
           (strchr("0123456789+-", *text) && strpbrk(text, "0123456789") &&
            !text[strspn(text, "0123456789_+-.:btTZ ")]);
}

/* Control characters, and the line breaks of Unicode, which readers fold in different ways. */
static bool needs_escapes(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)text[i] < ' ' && text[i] != '\n')
            return true;
    return strstr(text, "\xc2\x85") || strstr(text, "\xe2\x80\xa8") || strstr(text, "\xe2\x80\xa9");
}

/* The emitter falls back to quotes where the style asked for cannot hold the text. */
static yaml_scalar_style_t style_for(const char *text, size_t length)
{
    /* Blank lines at the end of a block would depend on what is printed after the document. */
    bool ends_blank = text_equal(text, "\n") || text_ends_with(text, "\n\n");
    if (ends_blank || needs_escapes(text, length) || looks_typed(text, length))
        return YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    return strchr(text, '\n') ? YAML_LITERAL_SCALAR_STYLE : YAML_PLAIN_SCALAR_STYLE;
}

static void write_scalar(yaml_emitter_t *emitter, const char *text, size_t length,
                         yaml_scalar_style_t style)
{
    yaml_event_t event;
    emit(emitter, &event,
         yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, (int)length, 1,
                                      1, style));
}

static void write_text(yaml_emitter_t *emitter, const char *text, size_t length)
{
    write_scalar(emitter, text, length, style_for(text, length));
}

static void write_value(yaml_emitter_t *emitter, json_t *value);

static void write_sequence(yaml_emitter_t *emitter, json_t *array)
{
    yaml_event_t event;
    emit(emitter, &event,
         yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, YAML_BLOCK_SEQUENCE_STYLE));
    array_each (item, array)
        write_value(emitter, item);
    emit(emitter, &event, yaml_sequence_end_event_initialize(&event));
}

static void write_mapping(yaml_emitter_t *emitter, json_t *object)
{
    yaml_event_t event;
    emit(emitter, &event,
         yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, YAML_BLOCK_MAPPING_STYLE));
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (object, key, member) {
        write_text(emitter, key, strlen(key));
        write_value(emitter, member);
    }
    emit(emitter, &event, yaml_mapping_end_event_initialize(&event));
}

static void write_value(yaml_emitter_t *emitter, json_t *value)
{
    if (json_is_object(value)) {
        write_mapping(emitter, value);
    } else if (json_is_array(value)) {
        write_sequence(emitter, value);
    } else if (json_is_string(value)) {
        write_text(emitter, json_string_value(value), json_string_length(value));
    } else {
        const char *text = yaml_plain_text(value);
        write_scalar(emitter, text, strlen(text), YAML_PLAIN_SCALAR_STYLE);
    }
}

const char *yaml_write(const json_t *value)
{
    struct buffer output = { 0 };
    yaml_emitter_t *emitter = arena_make(yaml_emitter_t);
    arena_defer(release, emitter);
    if (!yaml_emitter_initialize(emitter))
        arena_abandon();
    yaml_emitter_set_output(emitter, add_output, &output);
    yaml_emitter_set_unicode(emitter, 1);
    yaml_emitter_set_width(emitter, -1);

    yaml_event_t event;
    emit(emitter, &event, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
    emit(emitter, &event, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1));
    write_value(emitter, value ? (json_t *)value : json_null());
    emit(emitter, &event, yaml_document_end_event_initialize(&event, 1));
    emit(emitter, &event, yaml_stream_end_event_initialize(&event));
    release(emitter);
    return buffer_text(&output);
}
