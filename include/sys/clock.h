/* clock.h: waiting, with deadlines in milliseconds on a clock that never jumps. */
#pragma once
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

int64_t clock_now(void);

/* The same clock, for measuring. */
uint64_t clock_microseconds(void);

/* A deadline as CLOCK_MONOTONIC has it, or a length of time. */
struct timespec clock_timespec(int64_t milliseconds);

/* The milliseconds left, as poll takes them: never negative. */
int clock_until(int64_t deadline);

/* pthread_cond_wait, but false once the deadline has passed. */
bool clock_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline);
