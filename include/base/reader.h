/* reader.h: reporting what is wrong in a document that a person wrote, by file, line and field. */
#pragma once
#include "base/faults.h"

/* A place in a document. Nodes live on the stack and become text only on failure; NULL is the top.
 * A node without a key is an index. */
struct path {
    const struct path *up;
    const char *key;
    size_t index;
};

#define PATH_KEY(parent, name) (&(const struct path){ .up = (parent), .key = (name) })
#define PATH_INDEX(parent, at) (&(const struct path){ .up = (parent), .index = (at) })

struct yaml_document;

struct reader {
    struct faults *faults;
    const char *origin;                   /* a file, an annotation or an object */
    const struct yaml_document *document; /* gives the lines; may be NULL */
};

/* Refuses with "origin:line: path: cause". Returns false, so that a check can return it. */
bool reject(const struct reader *reader, const struct path *at, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The same as a warning. */
void advise(const struct reader *reader, const struct path *at, const char *advice);
