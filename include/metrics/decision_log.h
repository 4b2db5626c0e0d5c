/* decision_log.h: the line that records one decision. */
#pragma once
#include "wire/review.h"

/* Says who asked what and how it ended, and never why: a fault's text may quote a variable's value.
 * Needs no arena. */
void log_decision(enum endpoint endpoint, const struct exchange *exchange, uint64_t microseconds);
