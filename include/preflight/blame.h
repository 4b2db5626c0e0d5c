/* blame.h: finding whose value is at fault, by asking again without each source's values. That
 * needs no knowledge of the fault, and finds a value that only another field is blamed for. Private
 * to the preflight layer. */
#pragma once
#include "merge/ballot.h"
#include "preflight/preflight.h"

/* As many as go side by side, in one round trip. */
enum { MOST_TEMPLATES_TRIED = 64 };

/* One template, and what was said of it. */
struct trial {
    json_t *template;
    size_t bytes;                  /* of its text */
    const struct role_merge *role; /* the first that has it */
    struct list roles;             /* the names of all that do */
    struct cluster_reply reply;
};

struct examination {
    const struct preflight *preflight;
    /* A reply for each of `templates`, whose `causes` each have a `field` and a `message`. */
    struct cluster_reply *(*ask)(const struct examination *examination,
                                 const struct list *templates);
    const json_t *schema; /* for `ask` */
    const char *verdict;  /* "Kubernetes would reject the Pod" */
    bool only_merged;     /* a fault that no entry has a part in is passed over */
    struct table trials;  /* of struct trial, by their text */
};

/* False if the template is too long for any API server. */
bool examination_add(struct examination *examination, const struct role_merge *role,
                     json_t *template);

/* Fills in each trial's reply, and reports its causes. Returns whether all were answered. */
bool examine(struct examination *examination);

/* "template.spec.containers[0].env[1]" as "containers[main].env[RANK]", with any text after it.
 * Other text is returned itself. */
const char *with_item_names(const char *field, const json_t *template);
