/* needs.h: what an entry, a claim template or a constraint must know of a job before it can act. */
#pragma once
#include "policy/override.h"

/* A part of a role's merged template that a condition or a $(main.…) reads. */
struct read_part {
    enum { READS_REQUESTS, READS_NODE_LABEL, READS_MAIN_LIMIT, READS_MAIN_IMAGE } what;
    const char *key; /* a pattern of resources, a label, or a resource */
};

struct needs {
    bool filling;      /* it has a variable, or an escaped one */
    bool role;         /* one of those is a role's */
    bool merge;        /* it has a `when` or a $(main.…) */
    struct list reads; /* of struct read_part */
};

struct needs needs_of(json_t *document);

/* Whether any item of a list has a condition or a variable. */
bool any_needs_resolving(json_t *list);

/* Whether some condition or variable could read this setting. */
bool setting_is_readable(const struct setting *setting);

/* Whether the setting changes one of the parts. `container` is NULL for the Pod's, and `main` is
 * the main container's name if that is known. */
bool setting_changes_one_of(const struct list *parts, const struct setting *setting,
                            const struct container_override *container, const char *main);

/* "containers[main].image", as the entry names the container. */
const char *setting_name_in(const struct container_override *container,
                            const struct setting *setting);

/* Rejects each value of an entry in `spec` that needs the merge, and sets what another reads. */
bool check_no_circle(json_t *spec, const struct path *at, const struct reader *reader);
