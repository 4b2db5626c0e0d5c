/* http.h: a request and its answer, as the routes see them. */
#pragma once
#include "server/memory.h"

enum upload { UPLOAD_WHOLE, UPLOAD_TOO_LARGE, UPLOAD_NO_MEMORY };

struct http_request {
    const char *method, *path;
    const char *content_type, *timeout; /* the header and the query parameter; may be NULL */
    int64_t began;                      /* by clock_now() */
    enum upload upload;
    struct span body; /* empty unless the upload is whole */
};

struct http_response {
    unsigned status;
    const char *content_type; /* NULL: plain text */
    const char *allow;        /* with 405 */
    struct body body;
};

/* Called on the connection's thread, outside every arena. It may block. */
typedef void http_handler(void *context, const struct http_request *request,
                          struct http_response *response);

/* Sets the status and copies the body, or answers 503 if there is no memory for it. */
void http_respond(struct http_response *response, unsigned status, const char *content_type,
                  struct span body);

/* Answers with one short line of plain text. */
void http_respond_line(struct http_response *response, unsigned status, const char *format, ...)
    PRINTF_LIKE(3, 4);
