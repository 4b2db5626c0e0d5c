/* main_loop.h: what the main thread does while the others serve: signals, reloads, timeouts and the
 * shutdown.
 * Private to the server. */
#pragma once
#include "server/state.h"

/* Keeps the signals for main_loop_run. Call it before any thread starts. */
void main_loop_block_signals(void);

/* Returns once told to stop, when the requests under way have been answered. */
void main_loop_run(struct server *server);
