/* limits.h: what the server spends on its clients at most. docs/security.md gives the reasons. */
#pragma once
#include <stddef.h>

#define KIB ((size_t)1024)
#define MIB (1024 * KIB)

enum {
    MAX_CONNECTIONS = 2048,
    MAX_PLAIN_CONNECTIONS = 64,
    MAX_RUNNING_REVIEWS = 64,
    MAX_CALLING_REVIEWS = 256, /* beside the running ones: those that call the API server */
    MAX_LARGE_REVIEWS = 1,
};

/* In milliseconds. */
enum {
    HANDSHAKE_TIME = 10000,
    TRANSFER_TIME = 10000, /* for a whole request, and again for its answer */
    IDLE_TIME = 120000,    /* above the API server's 90 s, so that it is the one to close */
    CORE_PATIENCE = 10,
    DEFAULT_REVIEW_TIME = 10000,
    MAX_REVIEW_TIME = 30000,
    DRAIN_TIME = 20000,
};

#define CONNECTION_BUFFER_BYTES (16 * KIB)
/* Address space: only what a request touches takes memory. */
#define THREAD_STACK_BYTES (1 * MIB)

#define SMALL_BODY_BYTES (32 * KIB)     /* up to here a body draws on no budget */
#define ORDINARY_BODY_BYTES (256 * KIB) /* past here it is large */
#define ORDINARY_BUDGET_BYTES (16 * MIB)
#define HEAVY_BUDGET_BYTES (128 * MIB)
