#include "server/http.h"

#include <microhttpd.h>
#include <stdio.h>
#include <string.h>

void http_respond(struct http_response *response, unsigned status, const char *content_type,
                  struct span body)
{
    static const char apology[] = "there is no memory for the answer now; try again\n";
    bool held = body_add(&response->body, body);
    response->status = held ? status : MHD_HTTP_SERVICE_UNAVAILABLE;
    response->content_type = held ? content_type : NULL;
    if (!held)
        body_add(&response->body, (struct span){ apology, sizeof apology - 1 });
}

void http_respond_line(struct http_response *response, unsigned status, const char *format, ...)
{
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    size_t length = strlen(line);
    line[length] = '\n';
    http_respond(response, status, NULL, (struct span){ line, length + 1 });
}
