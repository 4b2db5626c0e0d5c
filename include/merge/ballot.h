/* ballot.h: the values on offer for a Pod, a container or the job itself. The merge engine collects
 * offers into slots, screens them, picks each slot's winner and writes it. */
#pragma once
#include "merge/merge.h"
#include "policy/fields.h"

/* Decides only between offers of one source. Entries that name their roles add ROLES_NAMED. */
enum specificity { IMPLIED, EVERY_CONTAINER, ONE_CONTAINER, ROLES_NAMED };

struct offer {
    json_t *value; /* NULL: that there be none */
    const struct entry *entry;
    int specificity;
    bool binds_only;       /* may refuse another value, but is never written */
    const char *left_out;  /* why it does not compete, or NULL */
    bool joins;            /* it does not compete, but adds its items to the winner's */
    const char *separator; /* between those, in a variable */
};

/* One value, such as one variable, and all who have a say in it. */
struct slot {
    const struct setting *setting;
    struct list offers; /* the template's own value is one of them */
    json_t *present;    /* as the template has it */
    size_t position;    /* of that, in its list */
    bool displaced;     /* that is a manager's default, and an enforced value is to replace it */
    const struct offer *winner;
    json_t *value; /* the outcome; NULL with no winner */
};

struct ballot {
    struct role_merge *role;
    const char *container; /* NULL for the Pod, and for the job itself */
    bool init, first;
    const struct entry *placed_by; /* the last that gives it a position, or NULL */
    bool bound;                    /* that position is enforced */
    size_t place;                  /* in the order that it would have otherwise */
    struct ballot *before;         /* the added init container that runs before this added one */
    bool inherits;                 /* from the main container, as the pip container does */
    const struct entry *added_by;  /* the last that adds it; NULL if the template has it */
    json_t *original, *result;     /* the pod template, or the container */
    struct table slots[FIELD_COUNT];
};

struct role_merge {
    struct merge *merge;
    const struct job *job;
    const struct role *role;
    struct entry template; /* stands for the template as a source */
    struct list entries;   /* those that apply to the role */
    struct ballot *pod, *main;
    struct table containers, init_containers; /* of struct ballot, by name */
    struct ballot *last_added;
    bool has_bound_positions;
    /* Of JSON booleans, by volume and policy: whether the job has another volume of that name. */
    struct table lost_volumes;
    const json_t *stored_template;  /* the role's in merge->stored, or NULL */
    struct table stored_containers; /* those of that, by name */
    struct table own_volumes;       /* the template's, by name; empty until it is needed */
    struct table shared_volumes;    /* of struct shared_volume, by the name that was given up */
    struct table claim_users;       /* of struct part, by claim; empty until it is needed */
    json_t *volume_uses;            /* NULL until it is needed */
    const json_t *yielded; /* why each gives way, by offer_key or addition_key; may be NULL */

    /* Results. They reach the merge only if this attempt at the role is the one that stands. */
    json_t *result;
    json_t *absent; /* the containers that entries miss, as `explain` shows them; may be NULL */
    struct faults faults;
    json_t *disputed; /* as in struct merge; may be NULL */
    size_t steps;     /* of all attempts at the role */
};

struct shared_volume {
    json_t *given_up, *kept;
};

/* Whether the offer is the template's own value, or one that the controller applies by itself. */
static inline bool applies_without_trainhook(const struct ballot *ballot, const struct offer *offer)
{
    return offer->entry == &ballot->role->template || offer->entry->native;
}

static inline struct container_place place_of(const struct ballot *container)
{
    const struct role_merge *role = container->role;
    return (struct container_place){ role->job, role->role, container->container, container->init };
}

enum { PAIRS_PER_STEP = 16 };

/* Counts work. False, having refused the job, once there has been too much. */
bool merge_spend(struct merge *merge, size_t steps);

/* A ballot with no offers yet. A container's is entered in the role's table. */
struct ballot *ballot_new(struct role_merge *role, const char *container, bool init,
                          json_t *original);

/* Refuses with "role: entry cause" for what it says of this container, or warns if the entry is a
 * Warn policy's. */
void refuse_entry(struct role_merge *role, const struct entry *entry, const char *code,
                  const char *container, const char *cause);

/* Tells `explain` that the entry has no effect on this container. */
void note_absent_container(struct role_merge *role, const struct entry *entry, const char *name,
                           bool init, const char *reason);

void ballot_offer(struct ballot *ballot, const struct setting *setting, struct offer offer);

/* What an offer is known by from one attempt at its role to the next. */
const char *offer_key(const struct ballot *ballot, const struct slot *slot,
                      const struct offer *offer);

/* The same for an init container that an entry adds. */
const char *addition_key(const char *container, const struct entry *entry);

/* Adds the template's values to the slots that have offers. */
void ballot_open(struct ballot *ballot);

/* The strongest competing offer from `lowest` to `highest`, or NULL. If one of equal precedence has
 * another value, `rival` gets it; `rival` may be NULL. */
const struct offer *slot_strongest(const struct slot *slot, enum level lowest, enum level highest,
                                   const struct offer **rival);

/* The strongest of those that the job itself makes, or NULL. */
static inline const struct offer *slot_own_offer(const struct slot *slot)
{
    return slot_strongest(slot, LEVEL_JOB_WIDE, LEVEL_OWN, NULL);
}

/* "containers[main]", and "containers[main].env[RANK]" */
const char *ballot_name(const struct ballot *container);
const char *slot_name(const struct ballot *ballot, const struct slot *slot);

/* Reports "role: slot: cause" as coming from `entry`, once per slot. `fault` has the code, and the
 * job's values that it is about, if any. */
void slot_report_text(const struct ballot *ballot, const struct slot *slot,
                      const struct entry *entry, struct fault fault, const char *cause);
#define slot_report(ballot, slot, entry, fault, ...)                                               \
    slot_report_text(ballot, slot, entry, fault, text_format(__VA_ARGS__))

/* Whether it is what a Warn policy enforces. */
static inline bool only_warns(const struct offer *offer)
{
    return offer->entry->source->level == LEVEL_WARNED;
}

/* Refuses an offer that the job's author made, and leaves a policy's out with a warning. */
void slot_disallow(const struct ballot *ballot, const struct slot *slot, struct offer *offer,
                   const char *reason);

/* A value of this slot, for a message. */
const char *slot_show(const struct slot *slot, json_t *value);
