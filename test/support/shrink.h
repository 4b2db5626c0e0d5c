/* shrink.h: making a failing scenario smaller. */
#pragma once
#include <jansson.h>
#include <stdbool.h>

/* Removes from `value` whatever the failure does not need. */
void shrink(json_t *value, bool (*still_fails)(void *context), void *context);
