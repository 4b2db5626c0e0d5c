#include "sys/clock.h"

#include <limits.h>

uint64_t clock_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

int64_t clock_now(void)
{
    return (int64_t)(clock_microseconds() / 1000);
}

struct timespec clock_timespec(int64_t milliseconds)
{
    return (struct timespec){ milliseconds / 1000, milliseconds % 1000 * 1000000 };
}

int clock_until(int64_t deadline)
{
    int64_t left = deadline - clock_now();
    return left < 0 ? 0 : left > INT_MAX ? INT_MAX : (int)left;
}

bool clock_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline)
{
    const struct timespec end = clock_timespec(deadline);
    return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &end) == 0;
}
