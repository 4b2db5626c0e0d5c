/* gate.h: how many reviews work at once.
 *
 * A review needs a place among the running ones, which bounds the memory that no budget counts, and
 * would like a core, which keeps threads from slowing each other down. Nobody can tell from a small
 * body that it will expand, so a review waits only briefly for a core and then runs beside whatever
 * holds it. Large bodies queue for a core of their own. Nothing here needs an arena. */
#pragma once
#include <semaphore.h>
#include <stdbool.h>
#include <stdint.h>

struct gate {
    sem_t running, calling;
    sem_t cores, large_cores;
    _Atomic(int64_t) core_taken; /* when one of `cores` last changed hands */
};

struct gate_size {
    unsigned running, calling, cores, large_cores;
};

void gate_init(struct gate *gate, struct gate_size size);

/* What one review holds of the gate. Set the first three members. */
struct permit {
    struct gate *gate;
    bool large;
    int64_t deadline; /* by clock_now() */
    sem_t *place, *core;
};

/* False, with nothing held, if the deadline came first. */
bool permit_begin(struct permit *permit);

/* Round a wait for the API server; both take a struct permit. Pausing gives up the core, and moves
 * to a place among the calling ones if one is free, so that a stalled API server holds up nobody
 * else. */
void permit_pause(void *context);
void permit_resume(void *context);

/* Gives up whatever is held, paused or not. */
void permit_end(struct permit *permit);
