/* diff.h: the difference between two texts, for people and for patch(1). Running diff(1),
 * as kubectl does, would leave `-o diff` out of the image, which holds no other program. */
#pragma once
#include <stdbool.h>

/* A unified diff under this title; empty when the texts are equal. Every line of both must end with
 * a newline. `colour` adds a terminal's escape codes. */
const char *diff_unified(const char *before, const char *after, const char *title, bool colour);
