/* /mutate and /validate: what lies between an HTTP request and the core's answer to it. */
#include "kube/access.h"
#include "metrics/decision_log.h"
#include "server/limits.h"
#include "server/routes.h"
#include "server/state.h"
#include "sys/clock.h"
#include "sys/duration.h"

#include <microhttpd.h>
#include <string.h>
#include <strings.h>

/* A request that needed more than this is rare enough to pay for handing it back. */
#define TRIM_AFTER_BYTES (4 * MIB)

enum { LONGEST_MARGIN = 1500 };

struct pending_review {
    struct server *server;
    enum endpoint endpoint;
    struct span body;
    const struct policy_set *policies;
    struct permit permit;
    uint64_t received; /* by clock_microseconds() */
};

/* The API server rounds its timeout up to whole seconds, and the answer still has to reach it. */
static int64_t deadline_of(const struct http_request *request)
{
    int64_t time = duration_parse(request->timeout);
    if (time <= 0)
        time = DEFAULT_REVIEW_TIME;
    if (time > MAX_REVIEW_TIME)
        time = MAX_REVIEW_TIME;
    return request->began + time - (time / 4 < LONGEST_MARGIN ? time / 4 : LONGEST_MARGIN);
}

static bool is_json(const char *content_type)
{
    static const char json[] = "application/json";
    return content_type && strcspn(content_type, "; \t") == sizeof json - 1 &&
           strncasecmp(content_type, json, sizeof json - 1) == 0;
}

/* Answers, and returns false, if there is nothing for the core to read. */
static bool check_upload(const struct http_request *request, struct http_response *response)
{
    if (!is_json(request->content_type))
        http_respond_line(response, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE,
                          "the Content-Type must be application/json");
    else if (request->upload == UPLOAD_TOO_LARGE)
        http_respond_line(response, MHD_HTTP_CONTENT_TOO_LARGE,
                          "the body is over the limit of %zu MiB", REVIEW_MAX_BYTES / MIB);
    else if (request->upload == UPLOAD_NO_MEMORY)
        http_respond_line(response, MHD_HTTP_SERVICE_UNAVAILABLE,
                          "other requests hold the memory that this one needs; try again");
    return response->status == 0;
}

static void decide(struct pending_review *review, struct exchange *exchange)
{
    struct server *server = review->server;
    struct kube_access access = { .client = server->client,
                                  .cache = server->cache,
                                  .deadline = review->permit.deadline,
                                  .waiting = { permit_pause, permit_resume, &review->permit } };
    const struct cluster cluster = kube_cluster(&access);
    const struct admission admission = { .policies = review->policies,
                                         .cluster = server->client ? &cluster : NULL,
                                         .controller_users = server->options->controller_users,
                                         .mirror_users = server->options->mirror_users,
                                         .jobs = server->options->jobs,
                                         .pod_check = server->options->pod_check,
                                         .now = time(NULL),
                                         .namespace_policies =
                                             server->watch ? policy_watch_namespace : NULL,
                                         .context = server->watch };
    review_answer(&admission, review->endpoint, review->body, &server->memory.heavy, exchange);
}

static void answer(struct pending_review *review, struct http_response *response)
{
    struct exchange exchange = { 0 };
    decide(review, &exchange);
    bool decided = exchange.status == MHD_HTTP_OK;
    http_respond(response, exchange.status, decided ? "application/json" : NULL, exchange.body);
    if (response->status == MHD_HTTP_OK) {
        uint64_t took = clock_microseconds() - review->received;
        metrics_count_decision(&review->server->metrics, review->endpoint, &exchange.decision,
                               took);
        log_decision(review->endpoint, &exchange, took);
    }
    bool ran_out = decided && !exchange.request.operation;
    bool heavy = ran_out || (exchange.arena && arena_size(exchange.arena) > TRIM_AFTER_BYTES);
    review_release(&exchange);
    if (heavy)
        memory_trim();
}

static void serve_review(struct server *server, enum endpoint endpoint,
                         const struct http_request *request, struct http_response *response)
{
    if (!check_upload(request, response))
        return;
    struct pending_review review = { .server = server,
                                     .endpoint = endpoint,
                                     .body = request->body,
                                     .permit = { .gate = &server->gate,
                                                 .large =
                                                     request->body.length > ORDINARY_BODY_BYTES,
                                                 .deadline = deadline_of(request) },
                                     .received = clock_microseconds() };
    if (!permit_begin(&review.permit)) {
        http_respond_line(response, MHD_HTTP_SERVICE_UNAVAILABLE, "too busy; try again");
        return;
    }
    struct policy_snapshot *snapshot = latest_hold(&server->policies.snapshot);
    if (snapshot) {
        review.policies = snapshot->set;
        answer(&review, response);
    } else {
        http_respond_line(response, MHD_HTTP_SERVICE_UNAVAILABLE,
                          "trainhook has not read the cluster's policies yet; try again");
    }
    shared_release(snapshot);
    permit_end(&review.permit);
}

void serve_mutate(void *context, const struct http_request *request, struct http_response *response)
{
    serve_review(context, ENDPOINT_MUTATE, request, response);
}

void serve_validate(void *context, const struct http_request *request,
                    struct http_response *response)
{
    serve_review(context, ENDPOINT_VALIDATE, request, response);
}
