/* patch.h: express the difference between two documents as RFC 6902 operations. */
#pragma once
#include <jansson.h>

/* The operations that turn `from` into `to`; empty when they are equal. Changes neither argument.
 * Values that both share are not looked into, so diffing a draft costs only what it changed. */
json_t *patch_between(json_t *from, json_t *to);
