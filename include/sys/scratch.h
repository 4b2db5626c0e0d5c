/* scratch.h: an arena that lasts for one call, for threads that live on. */
#pragma once
#include <stdbool.h>

/* Calls work(context) in a new arena and frees that. False if the work ran out of memory. */
bool scratch_run(void (*work)(void *), void *context);
