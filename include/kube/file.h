/* file.h: reading a whole file. */
#pragma once
#include "base/text.h"

/* Reads into the current arena, terminated. Returns 0, or an errno: EFBIG past `limit` bytes. */
int file_contents(const char *path, size_t limit, struct span *content);
