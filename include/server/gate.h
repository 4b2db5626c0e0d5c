/* gate.h: how many reviews work at once.
 *
 * A review needs a seat, which bounds the memory that no budget counts, and would like a core,
 * which keeps threads from slowing each other down. Nobody can tell from a small body that it will
 * expand, so a review waits only briefly for a core and then runs beside whatever holds it. Large
 * bodies queue for a core of their own. Nothing here needs an arena. */
#pragma once
#include <semaphore.h>
#include <stdbool.h>
#include <stdint.h>

struct gate {
    sem_t seats, calling_seats;
    sem_t cores, large_cores;
    _Atomic(int64_t) core_taken; /* when one of `cores` last changed hands */
};

struct gate_size {
    unsigned seats, calling_seats, cores, large_cores;
};

void gate_init(struct gate *gate, struct gate_size size);

/* One review's way through the gate. Set the first three members. */
struct turn {
    struct gate *gate;
    bool large;
    int64_t deadline; /* by clock_now() */
    sem_t *seat, *core;
};

/* False, with nothing held, if the deadline came first. */
bool turn_begin(struct turn *turn);

/* Round a wait for the API server; both take a struct turn. Pausing gives up the core, and moves to
 * a seat for callers if one is free, so that a stalled API server holds up nobody else. */
void turn_pause(void *context);
void turn_resume(void *context);

/* Gives up whatever is held, paused or not. */
void turn_end(struct turn *turn);
