/* progress.h: one line on standard error, if that is a terminal, that says what takes so long. */
#pragma once

/* Nothing shows in the first moments, and it changes at most ten times a second. */
void progress_show(const char *text);

/* Call it before anything else is printed. */
void progress_clear(void);
