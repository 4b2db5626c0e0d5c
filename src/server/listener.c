#include "server/listener.h"

#include "server/limits.h"
#include "sys/clock.h"

#include <gnutls/abstract.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <unistd.h>

/* Dropped connections count for libmicrohttpd until their threads have ended. */
enum { CLOSING_CONNECTIONS = 256 };

/* A connection, and the one request that it has under way. */
struct client {
    struct listener *listener;
    struct connection connection;
    struct shared *credentials;
    struct http_request request;
    struct body upload;
    struct http_response response;
};

static void enter(struct client *client, enum phase phase)
{
    connection_enter(&client->listener->connections, &client->connection, phase);
}

/* The API server may open a connection and not use it for a while, so that counts as idle. */
static int on_handshake_finished(gnutls_session_t session, unsigned type, unsigned when,
                                 unsigned incoming, const gnutls_datum_t *message)
{
    (void)type, (void)when, (void)message;
    if (incoming)
        enter(gnutls_session_get_ptr(session), PHASE_IDLE);
    return 0;
}

static bool prepare_tls(struct client *client, struct MHD_Connection *http)
{
    gnutls_session_t session =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_GNUTLS_SESSION)->tls_session;
    gnutls_session_set_ptr(session, client);
    gnutls_handshake_set_hook_function(session, GNUTLS_HANDSHAKE_FINISHED, GNUTLS_HOOK_POST,
                                       on_handshake_finished);
    client->credentials = tls_prepare(client->listener->tls, session);
    return client->credentials != NULL;
}

static struct client *welcome(struct listener *listener, struct MHD_Connection *http)
{
    int socket = MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    struct client *client = malloc(sizeof *client);
    if (client) {
        *client = (struct client){ .listener = listener,
                                   .upload.memory = listener->memory,
                                   .response.body.memory = listener->memory };
        connection_add(&listener->connections, &client->connection, socket,
                       listener->tls ? PHASE_HANDSHAKE : PHASE_IDLE);
    }
    if (!client || (listener->tls && !prepare_tls(client, http)))
        shutdown(socket, SHUT_RDWR);
    return client;
}

static void forget_request(struct client *client)
{
    body_release(&client->upload);
    body_release(&client->response.body);
    client->request = (struct http_request){ 0 };
    client->response = (struct http_response){ .body = client->response.body };
}

/* Both calls come on the listening thread: before the connection's own starts, and after it. */
static void on_connection(void *listener, struct MHD_Connection *http, void **context,
                          enum MHD_ConnectionNotificationCode event)
{
    struct client *client = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = welcome(listener, http);
    } else if (client) {
        connection_remove(&client->listener->connections, &client->connection);
        forget_request(client);
        shared_release(client->credentials);
        free(client);
    }
}

/* The result is the request's context in the calls below. */
static void *on_request_line(void *listener, const char *uri, struct MHD_Connection *http)
{
    (void)listener, (void)uri;
    struct client *client =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (client) {
        enter(client, PHASE_RECEIVING);
        client->request.began = clock_now();
    }
    return client;
}

/* Over TLS, libmicrohttpd sends an answer's head and its body as a packet each. */
static void gather_packets(const struct client *client, int on)
{
    setsockopt(client->connection.socket, IPPROTO_TCP, TCP_CORK, &on, sizeof on);
}

static void on_request_end(void *listener, struct MHD_Connection *http, void **context,
                           enum MHD_RequestTerminationCode cause)
{
    (void)listener, (void)http, (void)cause;
    struct client *client = *context;
    if (client) {
        gather_packets(client, false);
        forget_request(client);
        enter(client, PHASE_IDLE);
    }
}

static const char *header(struct MHD_Connection *http, const char *name)
{
    return MHD_lookup_connection_value(http, MHD_HEADER_KIND, name);
}

static void read_head(struct client *client, struct MHD_Connection *http)
{
    struct http_request *request = &client->request;
    request->content_type = header(http, MHD_HTTP_HEADER_CONTENT_TYPE);
    request->timeout = MHD_lookup_connection_value(http, MHD_GET_ARGUMENT_KIND, "timeout");
    const char *length = header(http, MHD_HTTP_HEADER_CONTENT_LENGTH);
    if (length && strtoull(length, NULL, 10) > client->listener->max_body_bytes)
        request->upload = UPLOAD_TOO_LARGE;
}

/* A body that is not wanted is still read: a client that is cut off never sees the answer. */
static void receive(struct client *client, struct span piece)
{
    struct http_request *request = &client->request;
    if (request->upload != UPLOAD_WHOLE)
        return;
    if (piece.length > client->listener->max_body_bytes - client->upload.length)
        request->upload = UPLOAD_TOO_LARGE;
    else if (!body_add(&client->upload, piece))
        request->upload = UPLOAD_NO_MEMORY;
    if (request->upload != UPLOAD_WHOLE)
        body_release(&client->upload);
}

static enum MHD_Result send_response(const struct client *client, struct MHD_Connection *http)
{
    const struct http_response *answer = &client->response;
    struct MHD_Response *response = MHD_create_response_from_buffer(
        answer->body.length, answer->body.bytes, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE,
                            answer->content_type ? answer->content_type
                                                 : "text/plain; charset=utf-8");
    if (answer->allow)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, answer->allow);
    /* With this header the API server tries again, for as long as its timeout lasts. */
    if (answer->status == MHD_HTTP_SERVICE_UNAVAILABLE)
        MHD_add_response_header(response, MHD_HTTP_HEADER_RETRY_AFTER, "1");
    if (client->listener->closing)
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONNECTION, "close");
    enum MHD_Result queued = MHD_queue_response(http, answer->status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result answer(struct client *client, struct MHD_Connection *http)
{
    const struct body *upload = &client->upload;
    client->request.body = (struct span){ upload->bytes ? upload->bytes : "", upload->length };
    enter(client, PHASE_WORKING);
    client->listener->handler(client->listener->context, &client->request, &client->response);
    body_release(&client->upload);
    enter(client, PHASE_SENDING);
    gather_packets(client, true);
    return send_response(client, http);
}

/* Called with the headers, with each piece of the body, and then once more. */
static enum MHD_Result on_request(void *listener, struct MHD_Connection *http, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *length, void **context)
{
    (void)listener, (void)version;
    struct client *client = *context;
    if (!client)
        return MHD_NO;
    if (!client->request.method) {
        client->request.method = method;
        client->request.path = path;
        read_head(client, http);
        bool spare_the_upload =
            client->request.upload == UPLOAD_TOO_LARGE && header(http, MHD_HTTP_HEADER_EXPECT);
        return spare_the_upload ? answer(client, http) : MHD_YES;
    }
    if (*length == 0)
        return answer(client, http);
    receive(client, (struct span){ piece, *length });
    *length = 0;
    return MHD_YES;
}

/* libmicrohttpd will not start without a source of certificates. This one is asked only on a
 * connection that tls_prepare had nothing for. */
/* NOLINTBEGIN(readability-non-const-parameter): GnuTLS gives the signature. */
static int no_certificate(gnutls_session_t session, const gnutls_datum_t *issuers, int issuer_count,
                          const gnutls_pk_algorithm_t *algorithms, int algorithm_count,
                          gnutls_pcert_st **chain, unsigned *chain_length, gnutls_privkey_t *key)
{
    (void)session, (void)issuers, (void)issuer_count, (void)algorithms, (void)algorithm_count;
    (void)chain, (void)chain_length, (void)key;
    return -1;
}
/* NOLINTEND(readability-non-const-parameter) */

/* With poll, since epoll spins while any TLS handshake is stalled. */
static struct MHD_Daemon *start_daemon(struct listener *listener)
{
    unsigned flags = MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_THREAD_PER_CONNECTION |
                     MHD_USE_POLL | MHD_USE_ITC | (listener->tls ? MHD_USE_TLS : 0);
    /* clang-format off */
    return MHD_start_daemon(flags, 0, NULL, NULL, on_request, listener,
        MHD_OPTION_LISTEN_SOCKET, listener->socket,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)listener->connections.limit + CLOSING_CONNECTIONS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BUFFER_BYTES,
        MHD_OPTION_THREAD_STACK_SIZE, THREAD_STACK_BYTES,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, listener,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, listener,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, listener,
        /* For plain HTTP the list ends here. */
        listener->tls ? MHD_OPTION_HTTPS_PRIORITIES : MHD_OPTION_END, TLS_PRIORITIES,
        MHD_OPTION_HTTPS_CERT_CALLBACK, no_certificate,
        MHD_OPTION_END);
    /* clang-format on */
}

bool listener_start(struct listener *listener, size_t max_connections, struct faults *faults)
{
    connections_init(&listener->connections, max_connections);
    listener->socket = address_listen(&listener->address, faults);
    if (listener->socket < 0)
        return false;
    listener->daemon = start_daemon(listener);
    if (!listener->daemon)
        refuse(faults, "libmicrohttpd cannot serve on %s", address_text(listener->address));
    return listener->daemon != NULL;
}

void listener_quiesce(struct listener *listener)
{
    MHD_quiesce_daemon(listener->daemon);
    /* Or clients would still connect, and then hang. It may be closed only after the stop. */
    shutdown(listener->socket, SHUT_RDWR);
}

void listener_stop(struct listener *listener)
{
    if (!listener->daemon)
        return;
    listener_quiesce(listener);
    MHD_stop_daemon(listener->daemon);
    close(listener->socket);
    listener->daemon = NULL;
}
