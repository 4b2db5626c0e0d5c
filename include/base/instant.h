/* instant.h: times as Kubernetes writes them, in RFC 3339. */
#pragma once
#include <stdbool.h>
#include <time.h>

#define INSTANT_WORDS "a time such as 2027-03-01T00:00:00Z"

/* False if `text`, which may be NULL, is none. */
bool instant_read(const char *text, time_t *instant);

/* In UTC. */
const char *instant_text(time_t instant);
