/* store.h: what is known of each policy of one kind, with its last good text. One thread writes,
 * and others read under the lock. Its memory is from malloc. */
#pragma once
#include "base/text.h"

#include <pthread.h>
#include <stdatomic.h>

/* What becomes of a stored policy. Each is a reason of its Ready condition. */
enum standing {
    STANDING_UNKNOWN,
    STANDING_IN_FORCE,
    STANDING_INVALID,
    STANDING_NAMESPACE_FULL,
    STANDING_NO_ROOM,
    STANDING_NOT_LOADED,
    STANDINGS,
};

struct stored_policy {
    const char *name; /* with its namespace */
    const char *uid, *version;
    int64_t generation;
    const char *fault;               /* of this generation; NULL if it is good */
    const char *text;                /* NULL if no generation has been good, or there is no room */
    size_t size;                     /* by policy_size, whether or not it is held */
    enum standing room, logged_room; /* STANDING_IN_FORCE unless its namespace has none */
    bool listed;
    /* Its status. */
    enum standing reported; /* unknown unless it says just that of this generation */
    bool was_ready;
    const char *ready_since; /* when that last changed; may be NULL */
    int64_t report_after;    /* by clock_now() */
};

/* Zeroed but for its lock, it is empty. */
struct policy_store {
    pthread_mutex_t lock;
    struct stored_policy *policies; /* sorted by name */
    size_t count, capacity;
    atomic_bool changed; /* set when a text comes, goes or changes; for a reader to clear */
    bool resized;        /* the same for a size; for the writer to clear */
};

/* For the writer: fills in what is known of the policy with this name and uid, if anything is. Its
 * texts last until the store next changes. */
bool store_recall(struct policy_store *store, struct stored_policy *policy);

/* Stores a copy. False, with nothing changed, when out of memory. */
bool store_put(struct policy_store *store, const struct stored_policy *policy);
void store_remove(struct policy_store *store, const char *name);

/* Sets its `room`, and drops its text if there is none. */
void store_set_room(struct policy_store *store, struct stored_policy *policy, enum standing room);

/* Around a list: the second removes each policy that was not put in between. */
void store_begin_list(struct policy_store *store);
void store_end_list(struct policy_store *store);

/* Whether it is good, but its text is not held. */
static inline bool policy_lacks_text(const struct stored_policy *policy)
{
    return !policy->fault && !policy->text;
}

struct stored_texts {
    struct span array;     /* as JSON, until the current run ends; empty if there are none */
    enum standing lacking; /* the `room` of a good policy that is not among them, or unknown */
};

/* Those of the policies whose names start with `prefix`. For any thread. */
struct stored_texts store_texts(struct policy_store *store, const char *prefix);

struct store_counts {
    size_t held, rejected; /* with a text; bad, or without one */
};

struct store_counts store_count(struct policy_store *store);

/* A copy, until the current run ends, of the first policy from `*position` on that `pick` wants,
 * less its text; NULL if there is none. `pick` runs under the lock, and must not allocate. */
const struct stored_policy *store_next(struct policy_store *store, size_t *position,
                                       bool (*pick)(void *context, struct stored_policy *policy),
                                       void *context);

void store_release(struct policy_store *store);
