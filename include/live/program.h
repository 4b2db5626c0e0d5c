/* program.h: running another program, with no shell. Private to the live folder. */
#pragma once
#include "base/text.h"

struct ending {
    int error;        /* an errno, if it could not be run or read */
    bool succeeded;   /* it exited with 0 */
    char *output;     /* from malloc; may be NULL */
    size_t length;    /* of that */
    const char *said; /* what it wrote to standard error */
};

/* `arguments` (of char) start with its name, which is looked for on PATH. `task` is for the line of
 * progress. What it says is passed on if it then keeps running, as a prompt to log in would be. */
struct ending program_run(const struct list *arguments, const char *task);
