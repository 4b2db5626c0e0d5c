#include "wire/review.h"

#include "admission/rehearsal.h"
#include "wire/messages.h"

#include <string.h>

enum { HTTP_OK = 200, HTTP_BAD_REQUEST = 400, HTTP_UNAVAILABLE = 503 };

struct work {
    const struct admission *admission;
    enum endpoint endpoint;
    struct span body;
    struct exchange *exchange;
    enum arena_outcome outcome;
};

static void answer_plainly(struct exchange *exchange, unsigned status, const char *line)
{
    exchange->status = status;
    exchange->body = (struct span){ line, strlen(line) };
}

static void answer(void *context)
{
    const struct work *work = context;
    struct exchange *exchange = work->exchange;
    const char *fault = request_read(work->body, exchange);
    if (fault) {
        answer_plainly(exchange, HTTP_BAD_REQUEST, text_format("%s\n", fault));
        return;
    }
    admit_any(work->admission, work->endpoint, &exchange->request, &exchange->decision);
    exchange->body = answer_write(exchange->uid, &exchange->decision);
    exchange->status = HTTP_OK;
}

static void refuse_for_memory(void *context)
{
    const struct work *work = context;
    struct exchange *exchange = work->exchange;
    exchange->uid = request_uid(work->body);
    if (!exchange->uid) {
        answer_plainly(exchange, HTTP_BAD_REQUEST,
                       "the body is not an AdmissionReview: it has no request.uid\n");
        return;
    }
    if (work->outcome == ARENA_OVER_LIMIT)
        refuse(&exchange->decision.faults,
               "the request needs more than the %zu MiB of memory that trainhook gives one",
               REVIEW_MAX_MEMORY / 1024 / 1024);
    else
        refuse(&exchange->decision.faults,
               "trainhook has no memory to spare for a request this large; try again");
    exchange->body = answer_write(exchange->uid, &exchange->decision);
    exchange->status = HTTP_OK;
}

static enum arena_outcome attempt(void (*step)(void *), struct work *work, struct budget *budget)
{
    struct exchange *exchange = work->exchange;
    exchange->arena = arena_new(REVIEW_MAX_MEMORY, budget);
    return exchange->arena ? arena_run(exchange->arena, step, work) : ARENA_NO_MEMORY;
}

void review_answer(const struct admission *admission, enum endpoint endpoint, struct span body,
                   struct budget *budget, struct exchange *exchange)
{
    *exchange = (struct exchange){ 0 };
    struct work work = { admission, endpoint, body, exchange, ARENA_DONE };
    work.outcome = attempt(answer, &work, budget);
    if (work.outcome == ARENA_DONE)
        return;
    /* Others are waiting for that memory. */
    review_release(exchange);
    if (attempt(refuse_for_memory, &work, NULL) != ARENA_DONE) {
        review_release(exchange);
        answer_plainly(exchange, HTTP_UNAVAILABLE, "trainhook is out of memory\n");
    }
}

void review_release(struct exchange *exchange)
{
    arena_free(exchange->arena);
    *exchange = (struct exchange){ 0 };
}
