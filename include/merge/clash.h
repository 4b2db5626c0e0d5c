/* clash.h: values that are each sound, and cost a Pod its start when they come together.
 * Private to the merge engine. */
#pragma once
#include "base/arena.h"
#include "merge/ballot.h"

/* A value of a merged role. */
struct part {
    const struct ballot *ballot;
    const char *const *path; /* from the pod template, or the container */
    const char *key;         /* if it is one member of what is there */
    bool item;               /* if it is one item */
    json_t *value;
};

struct clash {
    const struct clash_row *row;
    struct list parts; /* of struct part */
};

/* Where to look for one of a clash's values. */
struct side {
    enum {
        IN_POD,
        IN_CONTAINER,
        IN_EITHER, /* the container's, or else the Pod's; the path is the Pod's */
    } scope;
    const char *const *path;
    enum { WHOLE, EACH, SAME_KEY } take; /* SAME_KEY: the member that the first side has */
    bool (*is)(const struct part *part); /* NULL: any value */
};

/* A row holds where `one` is found together with `other`, or for `needs` without it. A row with no
 * `other` holds wherever `one` is found. */
struct clash_row {
    const char *reason; /* what Kubernetes demands */
    struct side one, other;
    bool (*when)(const struct part *one, const struct part *other); /* NULL: any two */
    bool needs;
    /* In place of `other`: the further parts of a clash of `one`'s, or none. */
    struct list (*with)(const struct part *one);
    /* In place of both sides: all the parts of a clash, or none. */
    struct list (*in_role)(const struct role_merge *role);
    /* A dry run refuses the rest, so trainhook does that only for a Deny policy's value. */
    bool always_refused;
    bool under_every_plan; /* even one from before SINCE_ALL_CLASHES */
};

static inline struct part *part_new(struct part part)
{
    return memcpy(arena_make(struct part), &part, sizeof part);
}

/* Of struct clash. */
struct list find_clashes(const struct role_merge *role);

/* Of struct slot: those that decided the part. None did if only the template has a say. */
struct list slots_of(const struct part *part);

/* "containers[main].resources.limits[cpu]" */
const char *part_name(const struct part *part);

/* Refuses it with each part's source, unless it is the dry run's to refuse or the role has no Pods.
 */
void report_clash(struct role_merge *role, const struct clash *clash);
