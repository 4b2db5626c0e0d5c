/* reader.h: reporting what is wrong in a document that a person wrote, by file, line and field. */
#pragma once
#include "base/faults.h"
#include "base/path.h"

struct yaml_document;

struct reader {
    struct faults *faults;
    const char *origin;                   /* a file, an annotation or an object */
    const struct yaml_document *document; /* gives the lines; may be NULL */
    /* Where strings may hold variables: one that has them, with samples in their place, and any
     * other string itself. */
    const char *(*sample)(const char *text);
};

/* Refuses with "origin:line: path: cause". Returns false, so that a check can return it. */
bool reject_text(const struct reader *reader, const struct path *at, const char *cause);
#define reject(reader, at, ...) reject_text(reader, at, text_format(__VA_ARGS__))

/* The same as a warning. */
void advise(const struct reader *reader, const struct path *at, const char *advice);
