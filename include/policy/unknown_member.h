/* unknown_member.h: finding what a newer release has put in a plan's values. */
#pragma once
#include <jansson.h>

/* The path, fit for a message, of the first member of an unchecked entry that override_from would
 * pass over: one that has no field, or is not the object or list that it should be. "." for an
 * entry that is no object, and NULL if all is taken. Null is absent; items and leaves are not
 * looked into. */
const char *override_unknown_member(json_t *entry);
