/* clock.h: waiting, with deadlines in milliseconds on a clock that never jumps. */
#pragma once
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

int64_t clock_now(void);

/* The milliseconds left, as poll takes them: never negative. */
int clock_until(int64_t deadline);

/* pthread_cond_wait, but false once the deadline has passed. */
bool clock_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline);

/* Tells when a request blocks on the network or on another's read, so that it can give up its turn
 * on the CPU. Calls come in pairs, with no allocation and so no abandoned run between them. */
struct kube_waiting {
    void (*begin)(void *context), (*end)(void *context); /* both, or neither */
    void *context;
};

/* Both take NULL. */
void kube_waiting_begin(const struct kube_waiting *waiting);
void kube_waiting_end(const struct kube_waiting *waiting);
