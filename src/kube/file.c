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

int descriptor_contents(int descriptor, size_t limit, struct span *content)
{
    struct buffer text = { 0 };
    for (;;) {
        char piece[4096];
        ssize_t length = read(descriptor, piece, sizeof piece);
        if (length == 0)
            break;
        if (length < 0 && errno == EINTR)
            continue;
        if (length < 0)
            return errno;
        if ((size_t)length > limit - text.length)
            return EFBIG;
        buffer_add_bytes(&text, piece, (size_t)length);
    }
    *content = (struct span){ buffer_text(&text), text.length };
    return 0;
}

int file_contents(const char *path, size_t limit, struct span *content)
{
    int *descriptor = arena_make(int);
    *descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (*descriptor < 0)
        return errno;
    arena_defer(close_descriptor, descriptor);
    int error = descriptor_contents(*descriptor, limit, content);
    close_descriptor(descriptor);
    return error;
}
