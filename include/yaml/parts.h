/* parts.h: what the files behind yaml.h share. Private to them. */
#pragma once
#include "yaml/yaml.h"

/* One text being read. */
struct yaml_source {
    struct span text;
    const char *origin;
    struct faults *faults;
    json_t *lines; /* where each member and item was written */
    struct list documents;
};

/* Refuses with "origin:line: cause". Returns false. */
bool yaml_refuse_text(const struct yaml_source *source, int line, const char *cause);
#define yaml_refuse(source, line, ...) yaml_refuse_text(source, line, text_format(__VA_ARGS__))

/* The line of the byte at `offset`. */
int yaml_line_at(const struct yaml_source *source, size_t offset);

/* Adds a document, unless its value is null. */
void yaml_add_document(struct yaml_source *source, json_t *value, int line);

/* Record and recall the line of a member or an item, which must be in place. */
void yaml_mark_member(json_t *lines, json_t *object, const char *key, int line);
void yaml_mark_item(json_t *lines, const json_t *array, size_t index, int line);
int yaml_member_line(const json_t *lines, json_t *object, const char *key);

/* False, with no trace, unless the text is one or more JSON objects or arrays within the limits. */
bool yaml_read_json(struct yaml_source *source);
bool yaml_read_events(struct yaml_source *source);

/* The value of an unquoted scalar; NULL for infinity and not-a-number, which JSON lacks. */
json_t *yaml_plain_value(struct span text);

/* An integer if `number` is whole, as it is once kubectl has sent it. */
json_t *yaml_number(double number);

/* A null, boolean or number, as it is written in YAML. */
const char *yaml_plain_text(const json_t *value);

struct yaml_parser_s;

/* Refuses with why the parser stopped. Returns false. */
bool yaml_refuse_syntax(const struct yaml_source *source, const struct yaml_parser_s *parser);

/* Refuses %TAG, on which libyaml spends quadratic time, and which means nothing to Kubernetes. */
bool yaml_check_directives(const struct yaml_source *source);
