#include "server/shared.h"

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

void *slot_hold(struct slot *slot)
{
    pthread_mutex_lock(&slot->lock);
    void *current = shared_hold(slot->current);
    pthread_mutex_unlock(&slot->lock);
    return current;
}

void slot_replace(struct slot *slot, void *thing)
{
    pthread_mutex_lock(&slot->lock);
    struct shared *old = slot->current;
    slot->current = thing;
    pthread_mutex_unlock(&slot->lock);
    shared_release(old);
}
