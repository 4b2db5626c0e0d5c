#include "sys/worker.h"

#include "sys/scratch.h"

#include <poll.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/random.h>
#include <unistd.h>

enum { FIRST_PAUSE = 250, MOST_DOUBLINGS = 5 };

struct round {
    struct worker *worker;
    int pause;
};

static bool is_stopping(const struct worker *worker)
{
    return poll(&(struct pollfd){ .fd = worker->stop, .events = POLLIN }, 1, 0) > 0;
}

/* Between a half and the whole, so that replicas do not return to a restarted server together. */
static int jittered(int pause)
{
    uint16_t noise = 0;
    if (getrandom(&noise, sizeof noise, GRND_NONBLOCK) < 0)
        return pause;
    return pause - noise % (pause / 2);
}

/* Digits are left out, since causes hold ports and durations. */
static bool repeats_last_failure(struct worker *worker, const char *cause)
{
    char gist[sizeof worker->last_failure] = { 0 };
    for (size_t length = 0; *cause && length < sizeof gist - 1; cause++)
        if (*cause < '0' || *cause > '9')
            gist[length++] = *cause;
    bool repeats = worker->failures_in_a_row && strcmp(gist, worker->last_failure) == 0;
    memcpy(worker->last_failure, gist, sizeof gist);
    return repeats;
}

int worker_failed(struct worker *worker, const char *cause)
{
    if (is_stopping(worker))
        return 0;
    worker->failures++;
    if (!repeats_last_failure(worker, cause))
        worker_log(worker, LOG_ERROR, "%s", cause);
    if (worker->failures_in_a_row <= MOST_DOUBLINGS)
        worker->failures_in_a_row++;
    return jittered(FIRST_PAUSE << (worker->failures_in_a_row - 1));
}

void worker_succeeded(struct worker *worker)
{
    if (worker->failures_in_a_row)
        worker_log(worker, LOG_INFO, "%s works again", worker->task);
    worker->failures_in_a_row = 0;
}

static void do_round(void *context)
{
    struct round *round = context;
    round->pause = round->worker->round(round->worker->context);
}

static void fail_round(void *context)
{
    struct round *round = context;
    round->pause =
        worker_failed(round->worker, text_format("%s ran out of memory", round->worker->task));
}

/* False if the worker must end. */
static bool rest(const struct worker *worker, int pause)
{
    struct pollfd signals[] = { { .fd = worker->stop, .events = POLLIN },
                                { .fd = worker->wake, .events = POLLIN } };
    eventfd_t wakes = 0;
    if (poll(signals, COUNT_OF(signals), pause) > 0 && signals[1].revents)
        eventfd_read(worker->wake, &wakes);
    return !signals[0].revents;
}

static void *work(void *context)
{
    struct round round = { .worker = context };
    do {
        round.pause = FIRST_PAUSE << MOST_DOUBLINGS;
        if (!scratch_run(do_round, &round))
            scratch_run(fail_round, &round);
    } while (rest(round.worker, round.pause));
    return NULL;
}

static void close_signals(const struct worker *worker)
{
    if (worker->stop >= 0)
        close(worker->stop);
    if (worker->wake >= 0)
        close(worker->wake);
}

bool worker_start(struct worker *worker)
{
    worker->stop = eventfd(0, EFD_CLOEXEC);
    worker->wake = eventfd(0, EFD_CLOEXEC);
    worker->started = worker->stop >= 0 && worker->wake >= 0 &&
                      pthread_create(&worker->thread, NULL, work, worker) == 0;
    if (!worker->started)
        close_signals(worker);
    return worker->started;
}

void worker_wake(const struct worker *worker)
{
    eventfd_write(worker->wake, 1);
}

void worker_stop(struct worker *worker)
{
    if (!worker->started)
        return;
    eventfd_write(worker->stop, 1);
    pthread_join(worker->thread, NULL);
    close_signals(worker);
    worker->started = false;
}
