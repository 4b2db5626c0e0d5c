/* shared.h: things that are replaced whole while other threads still use the old one. Nothing here
 * needs an arena. */
#pragma once
#include <pthread.h>
#include <stdatomic.h>

/* The first member of such a thing. It starts with one holder, and goes with its last. */
struct shared {
    atomic_size_t holders;
    void (*destroy)(void *thing);
};

/* Both take NULL. Holding returns `thing`. */
void *shared_hold(void *thing);
void shared_release(void *thing);

/* Where the newest of them is found. */
struct latest {
    pthread_mutex_t lock;
    struct shared *thing;
};

#define LATEST_NONE ((struct latest){ .lock = PTHREAD_MUTEX_INITIALIZER })

/* The current thing, for the caller to release; NULL if there is none. */
void *latest_hold(struct latest *latest);

/* Takes over the caller's hold on `thing`, which may be NULL. */
void latest_replace(struct latest *latest, void *thing);
