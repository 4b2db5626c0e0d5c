/* path.h: a place in a document. Nodes live on the stack, and become text only on failure. */
#pragma once
#include <stddef.h>

/* NULL is the top. A node without a key is an index. */
struct path {
    const struct path *up;
    const char *key;
    size_t index;
};

#define PATH_KEY(parent, name) (&(const struct path){ .up = (parent), .key = (name) })
#define PATH_INDEX(parent, at) (&(const struct path){ .up = (parent), .index = (at) })

/* "spec.defaults[0].env", in the current arena. */
const char *path_text(const struct path *path);
