/* dump.h: compact JSON text, for answers and the log. It relies on the values being sound.
 * jansson's writer checks for cycles and decodes each character, which would add a quarter or more
 * to a review. */
#pragma once
#include "base/text.h"

#include <jansson.h>

/* Appends `value` with its keys in their order. Gives up, returning false, once the buffer is
 * longer than `limit`: shared values can make a small tree long. */
bool dump_json(struct buffer *text, json_t *value, size_t limit);
