#include "sys/shared.h"

void *shared_hold(void *thing)
{
    struct shared *shared = thing;
    if (shared)
        atomic_fetch_add(&shared->holders, 1);
    return thing;
}

void shared_release(void *thing)
{
    struct shared *shared = thing;
    if (shared && atomic_fetch_sub(&shared->holders, 1) == 1)
        shared->destroy(thing);
}

void *latest_hold(struct latest *latest)
{
    pthread_mutex_lock(&latest->lock);
    void *current = shared_hold(latest->thing);
    pthread_mutex_unlock(&latest->lock);
    return current;
}

void latest_replace(struct latest *latest, void *thing)
{
    pthread_mutex_lock(&latest->lock);
    struct shared *old = latest->thing;
    latest->thing = thing;
    pthread_mutex_unlock(&latest->lock);
    shared_release(old);
}
