/* worker.h: a thread that does rounds of background work, each in an arena of its own. */
#pragma once
#include "sys/log.h"

#include <pthread.h>
#include <stdatomic.h>

enum { WORKER_UNTIL_WOKEN = -1 };

struct worker {
    /* Set these four, and zero the rest. A round returns the milliseconds until the next. */
    const char *task; /* for messages: "watching trainingpolicies" */
    int (*round)(void *context);
    void *context;
    const char *event; /* of its lines in the log */

    int stop; /* readable once the worker must end; give it to calls */
    atomic_uint_least64_t failures;

    int wake;
    pthread_t thread;
    bool started;
    unsigned failures_in_a_row;
    char last_failure[512];
};

bool worker_start(struct worker *worker);

/* Ends the pause between rounds, or the next one. From any thread. */
void worker_wake(const struct worker *worker);

/* Returns once the thread has ended. Takes a worker that did not start. */
void worker_stop(struct worker *worker);

/* The rest are for a round to call. */

#define worker_log(worker, level, ...) log_message(level, (worker)->event, text_format(__VA_ARGS__))

/* Counts the failure and logs it, unless it repeats the last. Returns a pause that grows. */
int worker_failed(struct worker *worker, const char *cause);
void worker_succeeded(struct worker *worker);
