/* override.h: PodSpecOverrides, taken apart into the single values that they set. */
#pragma once
#include "yaml/reader.h"

struct field;

/* One value: a variable, a label, a toleration, an image. */
struct setting {
    const struct field *field;
    const char *id;            /* which of the field's values; "" for a field that has just one */
    const char *member, *leaf; /* its keys below the field, where that is an object; or NULL */
    json_t *value;
    size_t weight; /* what comparing the value costs: 1 for all but big ones */
    bool first;    /* an envFrom entry that a plan puts ahead of the container's own */
};

/* Of an added init container: ahead of the job's own, or after them. */
enum position { POSITION_UNSET, POSITION_FIRST, POSITION_LAST };

struct container_override {
    const char *name; /* NULL: the main container. "*": all of its list */
    bool init;
    bool adds;     /* an init container that is added if its name is new */
    bool inherits; /* and takes what it lacks from the main container, as the pip container does */
    enum position position;
    struct list settings; /* of struct setting */
};

struct override {
    const char *label;      /* for messages: "enforced[0]" */
    struct list targets;    /* role names as written; empty means every role */
    struct list settings;   /* of struct setting, on the Pod */
    struct list containers; /* of struct container_override */
    bool shorthand;         /* it stands for an annotation, whose author never sees its volumes */
    bool only_where_it_trains;
};

/* Takes an entry apart, passing over whatever has the wrong type. Keeps pointers into `entry`. */
struct override *override_from(json_t *entry, const char *label);

/* The path, fit for a message, of the first member of an unchecked entry that override_from would
 * pass over: one that has no field, or is not the object or list that it should be. "." for an
 * entry that is no object, and NULL if all is taken. Null is absent; items and leaves are not
 * looked into. */
const char *override_unknown_member(json_t *entry);

/* The role names in a `targetJobs` value, which holds names or {name: ...}; sorted for
 * targets_include. */
struct list targets_from(json_t *target_jobs);

/* Whether `targets` names the role, in any letter case, or is empty. */
bool targets_include(const struct list *targets, const char *role);
