/* store.h: the last good text of each policy of one kind. One thread writes, and any may
 * read. Its memory is from malloc. */
#pragma once
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum fit { FITS, OVER_NAMESPACE_QUOTA, OVER_TOTAL_QUOTA };

struct stored_policy {
    char *name; /* with its namespace */
    char *uid, *version, *created;
    char *text;  /* NULL if no version of it has been good, or it is over quota */
    size_t cost; /* the memory that loading the text takes */
    bool bad;    /* whether `version` is */
    bool listed;
    enum fit fit, logged_fit;
};

/* Zeroed but for its lock, it is empty. */
struct policy_store {
    pthread_mutex_t lock;
    struct stored_policy *policies; /* sorted by name */
    size_t count, capacity;
    atomic_uint_least64_t rejected; /* how many are bad, or have no text */
    atomic_bool changed; /* set when a text comes, goes or changes; for the reader to clear */
};

/* For the writer, until it next changes the store. NULL if there is none. */
struct stored_policy *store_find(const struct policy_store *store, const char *name);

struct policy_version {
    const char *name, *uid, *version, *created;
    const char *text; /* NULL if it is bad, or too large to keep */
    size_t cost;
    bool bad;
};

/* A bad version keeps the text of an earlier one with the same uid. False, with nothing changed,
 * when out of memory. */
bool store_put(struct policy_store *store, const struct policy_version *version);
void store_remove(struct policy_store *store, const char *name);
void store_drop_text(struct policy_store *store, struct stored_policy *policy);

/* Around a list: the second removes each policy that was not put or marked `listed` in between. */
void store_begin_list(struct policy_store *store);
void store_end_list(struct policy_store *store);

/* Writes each text, after a comma unless `*written` is 0, and counts it there. */
void store_write(struct policy_store *store, FILE *stream, size_t *written);

void store_release(struct policy_store *store);
