/* resolution.h: what the parts of the resolve stage share. Private to the compose layer. */
#pragma once
#include "compose/resolve.h"
#include "policy/needs.h"

/* An entry, a claim template or a constraint, as it was written. */
struct item {
    const struct shape *shape; /* which says what it is */
    json_t *document;
    size_t index;
    const struct source *source;
    const char *title; /* "ClusterTrainingPolicy gpu (defaults[efa])" */
    struct list targets;
    struct needs needs;
    const struct override *override; /* of an entry that has needs */
};

struct resolution {
    const struct composition *composition;
    /* The merge of the entries that need none. NULL while those are being resolved. */
    const struct job *base;
    struct list readers; /* of struct item: those that read it */
    struct faults *faults;
    size_t work_left;
    bool uses_name;
    struct list observations;
    struct table notes, variables; /* of json_t, for `explain` */
};

/* facts.c: the role as conditions and variables read it. */
const struct role *role_as_read(const struct resolution *resolution, const struct role *role);

/* facts.c: whether the item's `when` holds for the role. */
bool observe_condition(struct resolution *resolution, const struct item *item,
                       const struct role *role);

/* facts.c: `value` with its variables filled in, and of this shape.
 * `role` may be NULL if it has none of a role's. NULL, with the reason in `cause`, otherwise. */
json_t *fill_in(struct resolution *resolution, const struct role *role, json_t *value,
                const struct shape *shape, const char **cause);

/* facts.c: tells `explain` whether something applied, to this role or for NULL to the job. */
void note_entry(struct resolution *resolution, const char *title, const struct role *role,
                bool applied, const char *reason);

/* facts.c: tells it that an entry has lost one value. */
void note_loss(struct resolution *resolution, const char *title, const struct role *role,
               const char *field, const char *reason);

/* variants.c: appends what the item comes to: nothing, or one document for all the roles that make
 * the same of it. Returns whether that depends on which roles the job has. */
bool add_variants(struct resolution *resolution, const struct item *item, json_t *list);
