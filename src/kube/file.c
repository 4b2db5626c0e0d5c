#include "kube/file.h"

#include "base/arena.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static void close_descriptor(void *resource)
{
    int *descriptor = resource;
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static int read_to_end(int descriptor, size_t limit, struct buffer *text)
{
    for (;;) {
        char piece[4096];
        ssize_t length = read(descriptor, piece, sizeof piece);
        if (length == 0)
            return 0;
        if (length < 0 && errno == EINTR)
            continue;
        if (length < 0)
            return errno;
        if ((size_t)length > limit - text->length)
            return EFBIG;
        buffer_add_bytes(text, piece, (size_t)length);
    }
}

int file_contents(const char *path, size_t limit, struct span *content)
{
    int *descriptor = arena_make(int);
    *descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (*descriptor < 0)
        return errno;
    arena_defer(close_descriptor, descriptor);
    struct buffer text = { 0 };
    int error = read_to_end(*descriptor, limit, &text);
    close_descriptor(descriptor);
    *content = (struct span){ buffer_text(&text), text.length };
    return error;
}
