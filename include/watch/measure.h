/* measure.h: loading one stored policy by itself, to learn its fault or its text.
 * Private to the watch folder. */
#pragma once
#include "base/text.h"

/* A stored policy without the rest of its metadata, which is large, and changes while the policy
 * does not. */
struct policy_parts {
    const char *kind, *name, *namespace;
    struct span spec; /* as the API server sent it; may be empty */
};

/* Its texts last as long as the current run. */
struct measure {
    const char *text;  /* the policy as JSON if it is good, or else NULL */
    size_t size;       /* by policy_size, if it is good */
    const char *fault; /* NULL if it is good */
    bool too_large;    /* the fault is that loading it passes the limit */
};

/* `title` starts the fault. */
struct measure policy_measure(struct policy_parts parts, const char *title, size_t limit);
