/* yaml.h: YAML and JSON text to values, typed as kubectl types them, and back to YAML. */
#pragma once
#include "yaml/reader.h"

/* Lists and maps inside one another, through aliases too. */
#define YAML_MAX_DEPTH 100
/* What all the aliases of one text may stand for. */
#define YAML_MAX_ALIASED_NODES 100000
#define YAML_MAX_ALIASED_BYTES ((size_t)4 * 1024 * 1024)

struct yaml_document {
    json_t *value;
    const char *origin;
    const json_t *lines; /* these two are for yaml_line, and may be zeroed */
    int first_line;
};

/* Adds each non-empty document of `text` to `documents` (of struct yaml_document). On bad syntax or
 * past a limit, refuses with "origin:line: cause" and returns false, having added none. The text
 * is UTF-8, or UTF-16 with a byte order mark. An alias shares its anchor's value. */
bool yaml_read(struct span text, const char *origin, struct list *documents, struct faults *faults);

/* The same documents, with each `kind: List` (or any "...List") replaced by its items. */
struct list yaml_unwrap_lists(const struct list *documents);

/* The line, from 1, of the value at `path` or else of its nearest parent; 0 if unknown. */
int yaml_line(const struct yaml_document *document, const struct path *path);

/* One document that yaml_read and kubectl both read back as `value`. */
const char *yaml_write(const json_t *value);
