#include "live/progress.h"

#include "base/text.h"
#include "sys/clock.h"

#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

/* A line that wraps could not be cleared. */
enum { FIRST_PAUSE = 500, PAUSE = 100, LONGEST_LINE = 72 };

static int64_t next_at;
static bool showing;

void progress_show(const char *text)
{
    next_at = next_at ? next_at : clock_now() + FIRST_PAUSE;
    if (clock_until(next_at) || !isatty(STDERR_FILENO))
        return;
    (void)fprintf(stderr, CLEAR_LINE "%s", text_printable(text, LONGEST_LINE));
    next_at = clock_now() + PAUSE;
    showing = true;
}

void progress_clear(void)
{
    if (showing)
        (void)fputs(CLEAR_LINE, stderr);
    showing = false;
}
