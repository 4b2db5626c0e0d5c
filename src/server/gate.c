#include "server/gate.h"

#include "kube/clock.h"
#include "server/limits.h"

#include <errno.h>

void gate_init(struct gate *gate, struct gate_size size)
{
    gate->core_taken = 0;
    sem_init(&gate->seats, 0, size.seats);
    sem_init(&gate->calling_seats, 0, size.calling_seats);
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

static void take_core(struct turn *turn)
{
    struct gate *gate = turn->gate;
    if (turn->large) {
        turn->core = take(&gate->large_cores, turn->deadline);
        return;
    }
    /* Patience runs from the last change of hands: cores that are long held are not waited for. */
    turn->core = take(&gate->cores, gate->core_taken + CORE_PATIENCE);
    if (turn->core)
        gate->core_taken = clock_now();
}

bool turn_begin(struct turn *turn)
{
    /* A large review queues before it sits down, or a few dozen of them would fill the seats. */
    if (turn->large)
        take_core(turn);
    if (turn->core || !turn->large)
        turn->seat = take(&turn->gate->seats, turn->deadline);
    if (!turn->seat) {
        turn_end(turn);
        return false;
    }
    if (!turn->large)
        take_core(turn);
    return true;
}

void turn_pause(void *context)
{
    struct turn *turn = context;
    sem_t *calling = &turn->gate->calling_seats;
    give_up(&turn->core);
    if (turn->seat != calling && sem_trywait(calling) == 0) {
        give_up(&turn->seat);
        turn->seat = calling;
    }
}

void turn_resume(void *context)
{
    take_core(context);
}

void turn_end(struct turn *turn)
{
    give_up(&turn->core);
    give_up(&turn->seat);
}
