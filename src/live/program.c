#include "live/program.h"

#include "live/progress.h"
#include "sys/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK = 200, PROMPT_AFTER = 2000, CHUNK = 65536 };

/* Gives the ends to read of its standard output and error. Returns 0, or an errno. */
static int start(const struct list *arguments, pid_t *child, struct pollfd ends[2])
{
    struct list vector = { 0 };
    list_add_all(&vector, arguments);
    list_add(&vector, NULL);
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    int pipes[2][2] = { { -1, -1 }, { -1, -1 } };
    for (int i = 0; i < 2 && !error; i++)
        error = pipe2(pipes[i], O_CLOEXEC) != 0
                    ? errno
                    : posix_spawn_file_actions_adddup2(&actions, pipes[i][1], STDOUT_FILENO + i);
    if (!error)
        error =
            posix_spawnp(child, vector.items[0], &actions, NULL, (char **)vector.items, environ);
    posix_spawn_file_actions_destroy(&actions);
    for (int i = 0; i < 2; i++) {
        close(pipes[i][1]);
        if (error)
            close(pipes[i][0]);
        ends[i] = (struct pollfd){ pipes[i][0], .events = POLLIN };
    }
    return error;
}

/* Closes the end once there is no more. */
static struct span read_some(struct pollfd *end, char chunk[CHUNK])
{
    ssize_t length = end->revents ? read(end->fd, chunk, CHUNK) : 0;
    if (end->revents && length <= 0) {
        close(end->fd);
        end->fd = -1;
    }
    return (struct span){ chunk, length > 0 ? (size_t)length : 0 };
}

static const char *follow(struct pollfd ends[2], FILE *output, const char *task)
{
    static char chunk[CHUNK];
    struct buffer said = { 0 };
    size_t passed_on = 0;
    int64_t prompt_at = 0;
    for (int64_t began = clock_now(); ends[0].fd >= 0 || ends[1].fd >= 0;) {
        int ready = poll(ends, 2, TICK);
        struct span read = read_some(&ends[0], chunk);
        (void)fwrite(read.bytes, 1, read.length, output);
        read = read_some(&ends[1], chunk);
        buffer_add_bytes(&said, read.bytes, read.length);
        prompt_at = !prompt_at && said.length ? clock_now() + PROMPT_AFTER : prompt_at;
        if (prompt_at && !clock_until(prompt_at) && ready == 0) {
            progress_clear();
            (void)fputs(said.bytes + passed_on, stderr);
            passed_on = said.length;
        } else if (!passed_on && ready == 0) {
            progress_show(text_format("%s, %d s", task, (int)((clock_now() - began) / 1000)));
        }
    }
    return buffer_text(&said);
}

struct ending program_run(const struct list *arguments, const char *task)
{
    struct ending ending = { .said = "" };
    FILE *output = open_memstream(&ending.output, &ending.length);
    if (!output)
        return (struct ending){ errno, .said = "" };
    pid_t child = 0;
    struct pollfd ends[2];
    int status = 0;
    ending.error = start(arguments, &child, ends);
    if (!ending.error) {
        ending.said = follow(ends, output, task);
        ending.succeeded = waitpid(child, &status, 0) == child && status == 0;
    }
    bool whole = !ferror(output);
    if (fclose(output) != 0 || !whole)
        ending.error = ENOMEM;
    return ending;
}
