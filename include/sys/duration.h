/* duration.h: lengths of time as flags and the API server write them. */
#pragma once
#include <stdint.h>

/* The milliseconds in text such as "250ms", "1.5s", "1h30m", "90d" or "0"; -1 if it is none, or
 * NULL. Needs no arena. */
int64_t duration_parse(const char *text);
