/* override.h: PodSpecOverrides, taken apart into the single values that they set. */
#pragma once
#include "yaml/reader.h"

struct field;
struct role;

/* One value: a variable, a label, a toleration, an image. */
struct setting {
    const struct field *field;
    const char *id;            /* which of the field's values; "" for a field that has just one */
    const char *member, *leaf; /* its keys below the field, where that is an object; or NULL */
    json_t *value;
    size_t weight;         /* what comparing the value costs: 1 for all but big ones */
    json_t *written;       /* the part of its entry that it was read from */
    const char *separator; /* of a variable whose items join the winning value's */
    bool is_set;           /* a list whose order means nothing, and which a default joins */
    bool as_spelt;         /* a mount whose path is not cleaned */
    bool first;            /* an envFrom entry that a plan puts ahead of the container's own */
};

/* Of an added init container: ahead of the job's own, or after them. */
enum position { POSITION_UNSET, POSITION_FIRST, POSITION_LAST };

/* One member of a map, such as a label. */
struct setting *setting_of_member(const struct field *field, const char *member, json_t *value);

struct container_override {
    json_t *written;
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
    struct list job;        /* of struct setting, on the job itself */
    json_t *written;
    struct list resolved_for; /* role names, if it was resolved for only some */
    bool shorthand;           /* it stands for an annotation, whose author never sees its volumes */
    bool only_where_it_trains;
    bool of_a_claim; /* it stands for a claim template */
};

/* Takes an entry apart, passing over whatever has the wrong type. Keeps pointers into `entry`. */
struct override *override_from(json_t *entry, const char *label);

/* The same by the rules of a plan's version. */
struct override *override_as_of(int64_t version, json_t *entry, const char *label);

bool override_applies_to(const struct override *override, const struct role *role);

/* The role names in a `targetJobs` value, which holds names or {name: ...}; sorted for
 * targets_include. */
struct list targets_from(json_t *target_jobs);

/* Whether `targets` names the role, in any letter case, or is empty. */
bool targets_include(const struct list *targets, const char *role);
