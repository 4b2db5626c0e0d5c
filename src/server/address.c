#include "server/address.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool address_parse(const char *text, struct address *address)
{
    const char *colon = strrchr(text, ':');
    int64_t port = colon ? text_to_count(colon + 1) : -1;
    if (port < 0 || port > UINT16_MAX)
        return false;
    size_t length = (size_t)(colon - text);
    bool bracketed = length > 2 && text[0] == '[' && colon[-1] == ']';
    address->host = bracketed ? text_copy(text + 1, length - 2) : text_copy(text, length);
    address->port = (unsigned)port;
    return !strpbrk(address->host, bracketed ? "[]" : "[]:");
}

const char *address_text(struct address address)
{
    return text_format(strchr(address.host, ':') ? "[%s]:%u" : "%s:%u", address.host, address.port);
}

/* -1, with errno set, on failure. */
static int listen_at(const struct addrinfo *place)
{
    const int on = 1;
    const int off = 0;
    int listener = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (place->ai_family == AF_INET6)
        setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &off, sizeof off);
    if (bind(listener, place->ai_addr, place->ai_addrlen) == 0 && listen(listener, SOMAXCONN) == 0)
        return listener;
    int cause = errno;
    close(listener);
    errno = cause;
    return -1;
}

/* At the first of the host's addresses that will do; else -1 and the cause. */
static int listen_on_host(const char *host, unsigned port, const char **cause)
{
    const struct addrinfo hints = { .ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV };
    struct addrinfo *places = NULL;
    int status = getaddrinfo(host, text_format("%u", port), &hints, &places);
    if (status != 0) {
        *cause = gai_strerror(status);
        return -1;
    }
    int listener = -1;
    for (const struct addrinfo *place = places; place && listener < 0; place = place->ai_next)
        listener = listen_at(place);
    int error = errno;
    freeaddrinfo(places);
    *cause = strerrordesc_np(error);
    return listener;
}

static void read_bound(int listener, struct address *address)
{
    struct sockaddr_storage bound;
    socklen_t length = sizeof bound;
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
    if (getsockname(listener, (struct sockaddr *)&bound, &length) == 0 &&
        getnameinfo((struct sockaddr *)&bound, length, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) == 0)
        *address = (struct address){ text_duplicate(host), (unsigned)text_to_count(port) };
}

int address_listen(struct address *address, struct faults *faults)
{
    const char *cause = NULL;
    bool everywhere = !*address->host;
    int listener = listen_on_host(everywhere ? "::" : address->host, address->port, &cause);
    /* The node may have no IPv6. */
    if (listener < 0 && everywhere)
        listener = listen_on_host("0.0.0.0", address->port, &cause);
    if (listener < 0)
        refuse(faults, "cannot listen on %s: %s", address_text(*address), cause);
    else
        read_bound(listener, address);
    return listener;
}
