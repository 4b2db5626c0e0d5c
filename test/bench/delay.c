/* delay MILLISECONDS: copies standard input to standard output, each burst that much later. */
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

int main(int count, char **arguments)
{
    static char burst[1 << 20];
    if (count != 2)
        return 2;
    int delay = (int)strtol(arguments[1], NULL, 10);
    while (poll(&(struct pollfd){ .fd = STDIN_FILENO, .events = POLLIN }, 1, -1) > 0) {
        poll(NULL, 0, delay);
        ssize_t length = read(STDIN_FILENO, burst, sizeof burst);
        if (length <= 0 || write(STDOUT_FILENO, burst, (size_t)length) != length)
            return length != 0;
    }
    return 1;
}
