/* transfer.h: one HTTPS exchange with the API server. Nothing here allocates from an arena, so a
 * run is never abandoned while libcurl is at work. */
#pragma once
#include "base/arena.h"
#include "kube/config.h"
#include "kube/pool.h"

/* The largest object that an API server takes is 3 MiB. */
#define TRANSFER_MAX_BYTES ((size_t)4 * 1024 * 1024)

struct transfer {
    const struct kube_config *config;
    struct budget *budget; /* for long answers */
    const char *method, *url, *accept;
    const char *token, *body; /* either may be NULL */
    int64_t deadline;
    int stop; /* a descriptor that ends the transfer by becoming readable, or -1 */
    /* For a stream, else NULL: gets each line of a 200 answer, and returns false to end it. */
    bool (*line)(void *context, struct span line);
    void *context;

    /* The result, which starts zeroed. */
    CURLcode code;
    char detail[CURL_ERROR_SIZE]; /* may be empty */
    long status;
    curl_off_t retry_after;      /* in seconds; 0 if not given */
    struct curl_slist *warnings; /* the values of those headers */
    char *answer;                /* not terminated */
    size_t length, capacity;
};

/* A transfer that is stopped ends with CURLE_ABORTED_BY_CALLBACK, and one whose answer or line is
 * too long with CURLE_FILESIZE_EXCEEDED. */
void transfer_run(struct transfer *transfer, const struct handle *handle);

/* Frees the answer of a struct transfer. May be called again. */
void transfer_release(void *resource);
