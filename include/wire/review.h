/* review.h: from the bytes of an AdmissionReview to the bytes of its answer. */
#pragma once
#include "admission/admit.h"
#include "base/arena.h"

/* Two objects of 3 MiB, with room for JSON being longer than protobuf. */
#define REVIEW_MAX_BYTES ((size_t)8 * 1024 * 1024)
#define REVIEW_MAX_DEPTH 200
#define REVIEW_MAX_PATCH_BYTES ((size_t)3 * 1024 * 1024)
#define REVIEW_MAX_MEMORY ((size_t)96 * 1024 * 1024)

struct exchange {
    /* 200 with an AdmissionReview as the body. Otherwise the body is one line of plain text: 400
     * for what is no review, and 503 if there was not even the memory to refuse. */
    unsigned status;
    struct span body;
    /* With 200. The request's fields are NULL if it could not be read. */
    const char *uid;
    struct request request;
    struct decision decision;
    struct arena *arena;
};

/* Answers in an arena of its own, which draws on `budget` (may be NULL). A request that needs too
 * much memory is refused. `body` must outlive the exchange, which must be released. */
void review_answer(const struct admission *admission, enum endpoint endpoint, struct span body,
                   struct budget *budget, struct exchange *exchange);
void review_release(struct exchange *exchange);
