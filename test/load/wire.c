#include "load/wire.h"

#include <err.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LONGEST_RUN = 3600, LONGEST_WAIT = 60 };

static SSL_CTX *context;
static struct sockaddr_in server;
static double end;
static atomic_bool stopped;

double wire_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

long wire_number(const char *text, long most)
{
    char *rest = NULL;
    long number = strtol(text, &rest, 10);
    if (*rest || number < 1 || number > most)
        errx(2, "\"%s\" is not a number from 1 to %ld", text, most);
    return number;
}

void *wire_allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory)
        err(1, "calloc");
    return memory;
}

static void stop(int signal)
{
    (void)signal;
    stopped = true;
}

bool wire_may_go_on(void)
{
    return !stopped && wire_now() < end;
}

void wire_setup(const char *port, const char *ca_file, const char *seconds)
{
    server = (struct sockaddr_in){ .sin_family = AF_INET,
                                   .sin_port = htons((uint16_t)wire_number(port, UINT16_MAX)),
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
    end = wire_now() + (double)wire_number(seconds, LONGEST_RUN);
    context = SSL_CTX_new(TLS_client_method());
    if (!context || SSL_CTX_load_verify_file(context, ca_file) != 1)
        errx(1, "cannot load %s", ca_file);
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, NULL);
    signal(SIGPIPE, SIG_IGN);
    sigaction(SIGTERM, &(struct sigaction){ .sa_handler = stop }, NULL);
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){ files.rlim_max, files.rlim_max });
}

bool wire_connect(struct wire *wire)
{
    const struct timeval patience = { .tv_sec = LONGEST_WAIT };
    const int on = 1;
    *wire = (struct wire){ .socket = socket(AF_INET, SOCK_STREAM, 0) };
    setsockopt(wire->socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(wire->socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(wire->socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return connect(wire->socket, (const struct sockaddr *)&server, sizeof server) == 0;
}

bool wire_handshake(struct wire *wire)
{
    wire->tls = SSL_new(context);
    return wire->tls && SSL_set_fd(wire->tls, wire->socket) == 1 && SSL_connect(wire->tls) == 1;
}

bool wire_send(struct wire *wire, const void *bytes, size_t length)
{
    size_t sent = 0;
    return SSL_write_ex(wire->tls, bytes, length, &sent) == 1;
}

void wire_close(struct wire *wire)
{
    SSL_free(wire->tls);
    if (wire->socket >= 0)
        close(wire->socket);
    *wire = (struct wire){ .socket = -1 };
}

bool wire_receive(struct wire *wire, struct answer *answer)
{
    char text[16384] = "";
    size_t length = 0;
    size_t got = 0;
    char *body = NULL;
    while (!(body = strstr(text, "\r\n\r\n"))) {
        if (SSL_read_ex(wire->tls, text + length, sizeof text - 1 - length, &got) != 1)
            return false;
        length += got;
    }
    *body = '\0';
    body += 4;
    const char *size = strstr(text, "Content-Length:");
    size_t expected = size ? strtoul(strchr(size, ':') + 1, NULL, 10) : 0;
    *answer = (struct answer){ .status = (int)strtol(text + strlen("HTTP/1.1"), NULL, 10),
                               .last = strstr(text, "Connection: close") != NULL };
    size_t received = 0;
    for (got = length - (size_t)(body - text);; body = text) {
        size_t room = sizeof answer->start - 1 - strlen(answer->start);
        strncat(answer->start, body, got < room ? got : room);
        received += got;
        if (received >= expected)
            return true;
        if (SSL_read_ex(wire->tls, text, sizeof text, &got) != 1)
            return false;
    }
}
