/* complete.h: completions for a shell, in the form that kubectl takes from a plugin: one on each
 * line, perhaps with a tab and its description, and last a line that says what else to offer. */
#pragma once
#include "cli/options.h"

#define THEN_FILES ":0"
#define THEN_NOTHING ":4"
#define THEN_NOTHING_AND_NO_SPACE ":6"

/* Prints it if it starts with `typed`. `help` may be NULL. */
void complete_with(const char *typed, const char *word, const char *help);

/* Prints those of the last argument, which may be empty. */
void complete_argument(const struct usage *usage, int argc, char **argv);
