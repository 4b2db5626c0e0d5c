/* crowd: holds connections open that do next to nothing.
 *
 *     crowd PORT CA_FILE SECONDS COUNT silent|idle|slow
 *
 * A silent one never begins its handshake, an idle one never sends a request, and a slow one sends
 * a body byte by byte. It prints "open" once all are, and ends when the server has closed them all,
 * after SECONDS, or on SIGTERM, with how many the server has closed. */
#include "load/wire.h"

#include <err.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { MOST_CONNECTIONS = 4096, PAUSE_MICROSECONDS = 500000 };

static bool open_one(struct wire *wire, const char *manner)
{
    static const char head[] = "POST /mutate HTTP/1.1\r\nHost: localhost\r\n"
                               "Content-Type: application/json\r\nContent-Length: 8000000\r\n\r\n";
    return wire_connect(wire) && (strcmp(manner, "silent") == 0 || wire_handshake(wire)) &&
           (strcmp(manner, "slow") != 0 || wire_send(wire, head, sizeof head - 1));
}

static long close_the_dropped(struct wire *wires, long count, bool slow)
{
    long closed = 0;
    for (struct wire *wire = wires; wire < wires + count; wire++) {
        struct pollfd watched = { .fd = wire->socket, .events = POLLRDHUP };
        if (poll(&watched, 1, 0) > 0)
            wire_close(wire);
        if (wire->socket < 0)
            closed++;
        else if (slow)
            wire_send(wire, " ", 1);
    }
    return closed;
}

int main(int argc, char **argv)
{
    static struct wire wires[MOST_CONNECTIONS];
    if (argc != 6)
        errx(2, "usage: crowd PORT CA_FILE SECONDS COUNT silent|idle|slow");
    wire_setup(argv[1], argv[2], argv[3]);
    long count = wire_number(argv[4], MOST_CONNECTIONS);
    for (long i = 0; i < count; i++)
        if (!wire_may_go_on() || !open_one(&wires[i], argv[5]))
            errx(1, "cannot open connection %ld", i + 1);
    puts("open");
    fflush(stdout);

    long closed = 0;
    while ((closed = close_the_dropped(wires, count, strcmp(argv[5], "slow") == 0)) < count &&
           wire_may_go_on())
        usleep(PAUSE_MICROSECONDS);
    printf("closed by the server: %ld\n", closed);
    return 0;
}
