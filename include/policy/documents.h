/* documents.h: checking and reading the two lists that both jobs and policies hold. */
#pragma once
#include "policy/override.h"

/* In both, `list` may be NULL, and an item is labelled `label` plus its index: "enforced[0]". They
 * reject every fault, add nothing if there is one, and return whether there was none. */

/* Adds to `overrides` (of struct override). */
bool overrides_read(json_t *list, const char *label, const struct path *at,
                    const struct reader *reader, struct list *overrides);

enum claim_scope { SCOPE_REPLICA, SCOPE_JOB, SCOPE_POD };

struct claim_template {
    const char *label;
    json_t *document; /* as written */
    const char *name;
    json_t *labels, *annotations; /* either may be NULL */
    json_t *spec;
    struct list targets;    /* role names as written; empty means every role */
    const char *mount_path; /* or NULL */
    enum claim_scope scope;
    bool retain;
};

/* Adds to `templates` (of struct claim_template). A job's own may not choose a volume. */
bool claim_templates_read(json_t *list, const char *label, bool from_job, const struct path *at,
                          const struct reader *reader, struct list *templates);

/* Whether one of `templates` has this name. */
bool claim_templates_include(const struct list *templates, const char *name);

/* Whether two templates ask for the same. */
bool claim_templates_equal(const struct claim_template *a, const struct claim_template *b);

/* The storage class that a claim or a claim template names, by its beta annotation or else its
 * spec; NULL if it names none. */
const char *claim_storage_class(const json_t *claim);
