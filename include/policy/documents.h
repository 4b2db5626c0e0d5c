/* documents.h: checking and reading the two lists that both jobs and policies hold. */
#pragma once
#include "policy/override.h"
#include "policy/version.h"
#include "schema/shape.h"

/* One item of a list, once its variables are filled in. */
extern const struct shape entry_shape, claim_template_shape, constraint_shape;

struct list_source {
    const char *label; /* an item has this and its name or index: "enforced[0]" */
    /* AS_WRITTEN allows conditions and variables. Otherwise the list is resolved, and is read by
     * the rules of this version of the plan. */
    int64_t version;
    bool from_job; /* which may not set `job`, nor choose an existing volume */
};

const char *item_label(const char *list, const json_t *item, size_t index);

/* In both readers, `list` may be NULL. They reject every fault, add nothing if there is one, and
 * return whether there was none. */

/* Adds to `overrides` (of struct override). */
bool overrides_read(json_t *list, struct list_source source, const struct path *at,
                    const struct reader *reader, struct list *overrides);

enum claim_scope { SCOPE_REPLICA, SCOPE_JOB, SCOPE_POD };

enum claim_scope claim_scope_of(const json_t *template);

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

/* Adds to `templates` (of struct claim_template). Resolved ones may share a name, for different
 * roles. */
bool claim_templates_read(json_t *list, struct list_source source, const struct path *at,
                          const struct reader *reader, struct list *templates);

/* Whether one of `templates` has this name. */
bool claim_templates_include(const struct list *templates, const char *name);

/* Whether two templates ask for the same. */
bool claim_templates_equal(const struct claim_template *a, const struct claim_template *b);

/* The storage class that a claim or a claim template names, by its beta annotation or else its
 * spec; NULL if it names none. */
const char *claim_storage_class(const json_t *claim);
