#include "server/routes.h"

#include "server/state.h"

#include <microhttpd.h>

static const struct route {
    const char *path;
    bool takes_reviews;
    http_handler *handler;
} routes[] = {
    { "/mutate", true, serve_mutate },    { "/validate", true, serve_validate },
    { "/healthz", false, serve_healthz }, { "/readyz", false, serve_readyz },
    { "/metrics", false, serve_metrics },
};

static const struct route *find_route(const char *path, bool with_reviews)
{
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        if (text_equal(path, routes[i].path) && (with_reviews || !routes[i].takes_reviews))
            return &routes[i];
    return NULL;
}

static bool takes_method(const struct route *route, const char *method)
{
    return route->takes_reviews ? text_equal(method, "POST")
                                : text_equal(method, "GET") || text_equal(method, "HEAD");
}

static void dispatch(struct server *server, bool with_reviews, const struct http_request *request,
                     struct http_response *response)
{
    const struct route *route = find_route(request->path, with_reviews);
    if (!route) {
        http_respond_line(response, MHD_HTTP_NOT_FOUND,
                          "no such path; this port has %s/healthz, /readyz and /metrics",
                          with_reviews ? "/mutate, /validate, " : "");
    } else if (!takes_method(route, request->method)) {
        response->allow = route->takes_reviews ? "POST" : "GET, HEAD";
        http_respond_line(response, MHD_HTTP_METHOD_NOT_ALLOWED, "%s takes only %s", route->path,
                          response->allow);
    } else {
        route->handler(server, request, response);
    }
    /* "Not ready" is a probe's proper answer, and no error. */
    if (!route || route->handler != serve_readyz)
        metrics_count_status(&server->metrics, response->status);
}

void route_https(void *context, const struct http_request *request, struct http_response *response)
{
    dispatch(context, true, request, response);
}

void route_plain(void *context, const struct http_request *request, struct http_response *response)
{
    dispatch(context, false, request, response);
}
