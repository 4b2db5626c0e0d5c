/* policy_store.h: the last good text of each policy of one kind. One thread writes, and any may
 * read. Its memory is from malloc. */
#pragma once
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct stored_policy {
    char *name; /* with its namespace */
    char *uid, *version;
    char *text;    /* NULL if no version of it has been good */
    size_t cost;   /* the memory that loading `text` takes */
    bool rejected; /* whether `version` is bad */
    bool listed;
};

/* Zeroed but for its lock, it is empty. */
struct policy_store {
    pthread_mutex_t lock;
    struct stored_policy *policies; /* sorted by name */
    size_t count, capacity;
    atomic_uint_least64_t rejected;
    atomic_bool changed; /* set when a text comes, goes or changes; for the reader to clear */
};

/* For the writer, until it next changes the store. NULL if there is none. */
struct stored_policy *store_find(const struct policy_store *store, const char *name);

/* A NULL `text` is a rejected version, which keeps the text of an earlier one with the same uid.
 * False, with nothing changed, when out of memory. */
bool store_put(struct policy_store *store, const char *name, const char *uid, const char *version,
               const char *text, size_t cost);
void store_remove(struct policy_store *store, const char *name);

/* For the writer: the cost of the policies whose names start with `prefix`, but for `except`. */
size_t store_cost(const struct policy_store *store, const char *prefix, const char *except);

/* Around a list: the second removes each policy that was not put or marked `listed` in between. */
void store_begin_list(struct policy_store *store);
void store_end_list(struct policy_store *store);

/* Writes each text, after a comma unless `*written` is 0, and counts it there. */
void store_write(struct policy_store *store, FILE *stream, size_t *written);

void store_release(struct policy_store *store);
