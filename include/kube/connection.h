/* connection.h: the inside of a client, for the code that makes its calls.
 * Private to the kube folder. */
#pragma once
#include "kube/client.h"
#include "kube/transfer.h"

struct kube_client {
    struct kube_config config;
    struct pool *pool;
    struct budget answers;
    atomic_uint_least64_t counts[KUBE_OUTCOMES];
};

/* Runs each struct transfer, several at once, and counts how it ended. */
void perform_all(struct kube_client *client, const struct list *transfers);
