/* apply_patch.h: RFC 6902, written from the RFC alone to check the patches that src makes. */
#pragma once
#include <jansson.h>

/* A patched copy of `document`. Knows add, remove and replace, and is as strict as the RFC: a
 * missing parent or target, a bad escape or a bad index gives NULL, with the cause in `*error`. */
json_t *apply_patch(const json_t *document, const json_t *patch, const char **error);
