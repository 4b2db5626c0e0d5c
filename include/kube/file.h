/* file.h: reading a whole file. */
#pragma once
#include "base/text.h"

/* These read into the current arena, terminated. They return 0, or an errno: EFBIG past `limit`
 * bytes. */
int file_contents(const char *path, size_t limit, struct span *content);
int descriptor_contents(int descriptor, size_t limit, struct span *content);
