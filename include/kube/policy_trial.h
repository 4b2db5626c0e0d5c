/* policy_trial.h: loading one stored policy on trial, to learn its fault and its cost.
 * Private to the kube layer. */
#pragma once
#include <stddef.h>

struct trial {
    const char *fault; /* NULL if it is good */
    size_t cost;       /* the memory that it takes; SIZE_MAX, with a fault, if over the limit */
};

/* `title` starts the fault, which lasts as long as the current run. */
struct trial policy_try(const char *text, const char *title, size_t limit);
