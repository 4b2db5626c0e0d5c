/* reload.h: noticing that files have changed, and loading again without risk to what is in use. */
#pragma once
#include "base/faults.h"

#include <stdatomic.h>

/* Puts the new thing in use, or refuses and leaves the old. Runs in an arena that it must not keep.
 */
typedef void loader(void *context, struct faults *faults);

/* The load at the start, whose faults go to `faults` in the current arena and not to the log. */
bool load_first(loader *load, void *context, struct faults *faults);

/* The record of one source's reloads, which any thread may read. */
struct reloads {
    const char *source;
    /* Adds to the log line of a success, given the loader's context. May be NULL. */
    void (*describe)(void *context, json_t *line);
    atomic_uint_fast64_t successes, failures;
    atomic_bool failing; /* the last one failed */
};

/* Loads, counts and logs. Needs no arena. */
bool reload(struct reloads *reloads, loader *load, void *context);

/* Zeroed, it watches nothing. */
struct file_watch {
    struct list paths;     /* of char: files and folders */
    uint64_t loaded, seen; /* fingerprints */
    int64_t retry_at;
};

/* Call it just before the first load, in an arena. */
void file_watch_start(struct file_watch *watch);

/* Whether to load now: the files have changed and then stayed the same since the call before, so
 * that one being written is not read, or the last load is `failing` and it is time to try again.
 * `forced` skips the waiting. Needs no arena. */
bool file_watch_due(struct file_watch *watch, bool failing, bool forced);
