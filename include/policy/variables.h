/* variables.h: $(job.name) and the like, in the strings of a parsed document. */
#pragma once
#include "base/list.h"

#include <jansson.h>
#include <stdbool.h>

#define VARIABLE_LABEL "job.labels."
#define VARIABLE_LIMIT "main.limits."

/* A $(job.…) or $(main.…). Every other $(…) is Kubernetes' own. */
struct reference {
    const char *start, *end; /* in its text */
    const char *name;
    bool escaped; /* by $$ */
    bool known;   /* it names a variable */
};

/* Of struct reference: those in every string of `value`, but not in its keys. */
struct list references_in(json_t *value);

/* The names of the variables, for a message. */
struct list variable_names(void);

/* A reader's `sample`. */
const char *variables_sample(const char *text);

struct filling {
    const char *(*value_of)(void *context, const char *variable); /* NULL if it has none */
    void *context;
    size_t *work_left; /* pays for each byte that is written */
    const char *cause; /* of a failure */
};

/* `value` with its variables filled in, in one pass, so that a variable's value stays text.
 * NULL, with the filling's cause, if that cannot be done. */
json_t *variables_fill(struct filling *filling, json_t *value);
