/* upkeep.h: what the main thread does while the others serve: signals, reloads, timeouts and the
 * shutdown.
 * Private to the server. */
#pragma once
#include "server/state.h"

/* Keeps the signals for upkeep_run. Call it before any thread starts. */
void upkeep_block_signals(void);

/* Returns once told to stop, when the requests under way have been answered. */
void upkeep_run(struct server *server);
