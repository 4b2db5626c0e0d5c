/* load: posts reviews from several clients at once, and prints what came of them as JSON.
 *
 *     load PORT CA_FILE SECONDS CLIENTS REQUESTS REQUESTS_PER_CONNECTION ENDPOINT:FILE...
 *
 * The files take turns. It ends after SECONDS, after REQUESTS in all, or on SIGTERM; a client also
 * ends when the port refuses it. A request is "lost" if it was sent and no whole answer came. */
#include "load/wire.h"

#include <err.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_CLIENTS = 512, MOST_REQUESTS = 10000000, FIXED_ARGUMENTS = 7, LONGEST_HEAD = 256 };

enum result { ALLOWED, REFUSED, REJECTED, BUSY, OTHER, LOST, NO_HANDSHAKE, RESULTS };
static const char *const result_names[RESULTS] = { "allowed", "refused", "rejected",    "busy",
                                                   "other",   "lost",    "no_handshake" };

struct message {
    char *bytes;
    size_t length;
};

static struct message *messages;
static long message_count, request_limit, per_connection;
static atomic_long started, timed, results[RESULTS];
static float *milliseconds;

static struct message read_message(const char *argument)
{
    const char *colon = strchr(argument, ':');
    FILE *file = colon ? fopen(colon + 1, "rb") : NULL;
    struct stat status;
    if (!file || fstat(fileno(file), &status) != 0 || colon - argument > LONGEST_HEAD / 4)
        errx(2, "%s is not ENDPOINT:FILE", argument);
    size_t size = (size_t)status.st_size;
    char *bytes = wire_allocate(LONGEST_HEAD + size, 1);
    int head = sprintf(bytes,
                       "POST /%.*s?timeout=30s HTTP/1.1\r\nHost: localhost\r\n"
                       "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n",
                       (int)(colon - argument), argument, size);
    if (fread(bytes + head, 1, size, file) != size)
        err(1, "%s", argument);
    fclose(file);
    return (struct message){ bytes, (size_t)head + size };
}

static enum result judge(const struct answer *answer)
{
    /* A patch may push "allowed" out of sight, and only an allowed review has one. */
    if (answer->status == 200 &&
        (strstr(answer->start, "\"allowed\":true") || strstr(answer->start, "\"patchType\"")))
        return ALLOWED;
    if (answer->status == 200 && strstr(answer->start, "\"allowed\":false"))
        return REFUSED;
    if (answer->status / 100 == 4)
        return REJECTED;
    return answer->status == 503 ? BUSY : OTHER;
}

/* False if the connection cannot be used again. */
static bool exchange(struct wire *wire, const struct message *message)
{
    struct answer answer;
    double began = wire_now();
    bool answered = wire_send(wire, message->bytes, message->length) && wire_receive(wire, &answer);
    milliseconds[timed++] = (float)((wire_now() - began) * 1000);
    results[answered ? judge(&answer) : LOST]++;
    return answered && !answer.last;
}

static void use_connection(struct wire *wire)
{
    for (long i = 0; i < per_connection && wire_may_go_on(); i++) {
        long number = started++;
        if (number >= request_limit || !exchange(wire, &messages[number % message_count]))
            return;
    }
}

static void *run_client(void *unused)
{
    /* The signal would interrupt a request, which would count as lost. */
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    for (bool connected = true; connected && wire_may_go_on() && started < request_limit;) {
        struct wire wire;
        connected = wire_connect(&wire);
        if (connected && wire_handshake(&wire)) {
            use_connection(&wire);
        } else if (connected) {
            results[NO_HANDSHAKE]++;
            connected = false;
        }
        wire_close(&wire);
    }
    return unused;
}

static int ascending(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void report(double seconds)
{
    qsort(milliseconds, (size_t)timed, sizeof *milliseconds, ascending);
    printf("{\"requests\":%ld", (long)timed);
    for (size_t i = 0; i < RESULTS; i++)
        printf(",\"%s\":%ld", result_names[i], (long)results[i]);
    printf(",\"seconds\":%.2f,\"p50_ms\":%.2f,\"p99_ms\":%.2f}\n", seconds, milliseconds[timed / 2],
           milliseconds[timed * 99 / 100]);
}

int main(int argc, char **argv)
{
    if (argc <= FIXED_ARGUMENTS)
        errx(2, "usage: load PORT CA_FILE SECONDS CLIENTS REQUESTS REQUESTS_PER_CONNECTION "
                "ENDPOINT:FILE...");
    wire_setup(argv[1], argv[2], argv[3]);
    long clients = wire_number(argv[4], MOST_CLIENTS);
    request_limit = wire_number(argv[5], MOST_REQUESTS);
    per_connection = wire_number(argv[6], MOST_REQUESTS);
    milliseconds = wire_allocate((size_t)request_limit, sizeof *milliseconds);
    message_count = argc - FIXED_ARGUMENTS;
    messages = wire_allocate((size_t)message_count, sizeof *messages);
    for (long i = 0; i < message_count; i++)
        messages[i] = read_message(argv[FIXED_ARGUMENTS + i]);

    pthread_t threads[MOST_CLIENTS];
    double began = wire_now();
    for (long i = 0; i < clients; i++)
        if (pthread_create(&threads[i], NULL, run_client, NULL) != 0)
            errx(1, "cannot start a client");
    for (long i = 0; i < clients; i++)
        pthread_join(threads[i], NULL);
    report(wire_now() - began);
    return 0;
}
