/* dump.h: compact JSON text, for the answer. jansson's writer, which checks for cycles and decodes
 * each character, costs a quarter of a request; this one relies on the values being sound. */
#pragma once
#include "base/text.h"

#include <jansson.h>

/* Appends `value` with its keys in their order. Gives up, returning false, once the buffer is
 * longer than `limit`: shared values can make a small tree long. */
bool dump_json(struct buffer *text, json_t *value, size_t limit);
