/* pem.h: judging PEM text that others wrote. All of these need an arena. */
#pragma once
#include <stdbool.h>
#include <time.h>

/* The self-signed certificates in `bundle` (which may be NULL) that have not expired at `now`: each
 * once, the last `most` of them, and nothing else of its text. */
const char *pem_live_authorities(const char *bundle, time_t now, size_t most);
