#include "server/gate.h"

#include "server/limits.h"
#include "sys/clock.h"

#include <errno.h>

void gate_init(struct gate *gate, struct gate_size size)
{
    gate->core_taken = 0;
    sem_init(&gate->running, 0, size.running);
    sem_init(&gate->calling, 0, size.calling);
    sem_init(&gate->cores, 0, size.cores);
    sem_init(&gate->large_cores, 0, size.large_cores);
}

/* The semaphore, now held, or NULL. */
static sem_t *take(sem_t *semaphore, int64_t deadline)
{
    if (sem_trywait(semaphore) == 0)
        return semaphore;
    const struct timespec until = clock_timespec(deadline);
    while (sem_clockwait(semaphore, CLOCK_MONOTONIC, &until) != 0)
        if (errno != EINTR)
            return NULL;
    return semaphore;
}

static void give_up(sem_t **held)
{
    if (*held)
        sem_post(*held);
    *held = NULL;
}

static void take_core(struct permit *permit)
{
    struct gate *gate = permit->gate;
    if (permit->large) {
        permit->core = take(&gate->large_cores, permit->deadline);
        return;
    }
    /* Patience runs from the last change of hands: cores that are long held are not waited for. */
    permit->core = take(&gate->cores, gate->core_taken + CORE_PATIENCE);
    if (permit->core)
        gate->core_taken = clock_now();
}

bool permit_begin(struct permit *permit)
{
    /* A large review queues for its core first, or a few dozen would fill the places. */
    if (permit->large)
        take_core(permit);
    if (permit->core || !permit->large)
        permit->place = take(&permit->gate->running, permit->deadline);
    if (!permit->place) {
        permit_end(permit);
        return false;
    }
    if (!permit->large)
        take_core(permit);
    return true;
}

void permit_pause(void *context)
{
    struct permit *permit = context;
    sem_t *calling = &permit->gate->calling;
    give_up(&permit->core);
    if (permit->place != calling && sem_trywait(calling) == 0) {
        give_up(&permit->place);
        permit->place = calling;
    }
}

void permit_resume(void *context)
{
    take_core(context);
}

void permit_end(struct permit *permit)
{
    give_up(&permit->core);
    give_up(&permit->place);
}
