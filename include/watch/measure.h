/* measure.h: loading one stored policy by itself, to learn its fault and its cost.
 * Private to the watch folder. */
#pragma once
#include <stddef.h>

struct measure {
    const char *fault; /* NULL if it is good */
    size_t cost;       /* the memory that it takes; SIZE_MAX, with a fault, if over the limit */
};

/* `title` starts the fault, which lasts as long as the current run. */
struct measure policy_measure(const char *text, const char *title, size_t limit);
