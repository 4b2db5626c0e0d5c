/* Running transfers on the client's connections. Like them, nothing here uses an arena. */
#include "kube/call.h"
#include "kube/connection.h"

/* Enough for all that a submit asks, and some of the pool is left for others. */
enum { MOST_AT_ONCE = 128 };

static enum kube_outcome outcome_of(const struct transfer *transfer)
{
    if (transfer->code)
        return transfer->code == CURLE_OPERATION_TIMEDOUT ? KUBE_TIMED_OUT : KUBE_BROKEN;
    if (transfer->status == HTTP_UNAUTHORIZED || transfer->status == HTTP_FORBIDDEN)
        return KUBE_DENIED;
    if (transfer->status == HTTP_TOO_MANY_REQUESTS)
        return KUBE_THROTTLED;
    return transfer->status >= HTTP_SERVER_ERROR ? KUBE_SERVER_ERROR : KUBE_ANSWERED;
}

static void perform(struct kube_client *client, struct transfer *transfer)
{
    struct handle *handle = pool_take(client->pool, transfer->deadline);
    if (handle) {
        transfer_run(transfer, handle);
        pool_return(client->pool, handle);
    } else {
        transfer->code =
            clock_until(transfer->deadline) ? CURLE_OUT_OF_MEMORY : CURLE_OPERATION_TIMEDOUT;
    }
    if (transfer->code != CURLE_ABORTED_BY_CALLBACK)
        client->counts[outcome_of(transfer)]++;
}

struct queue {
    struct kube_client *client;
    const struct list *transfers;
    atomic_size_t next;
};

static void *work_off(void *context)
{
    struct queue *queue = context;
    for (size_t i; (i = queue->next++) < queue->transfers->count;)
        perform(queue->client, queue->transfers->items[i]);
    return NULL;
}

void perform_all(struct kube_client *client, const struct list *transfers)
{
    struct queue queue = { client, transfers, 0 };
    pthread_t helpers[MOST_AT_ONCE - 1];
    size_t started = 0;
    while (started + 1 < transfers->count && started < COUNT_OF(helpers) &&
           pthread_create(&helpers[started], NULL, work_off, &queue) == 0)
        started++;
    work_off(&queue);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}
