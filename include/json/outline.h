/* outline.h: taking the API server's JSON apart without parsing it. That costs no memory, and one
 * item that jansson would not take cannot spoil a whole list. Unlike scan.h it checks no syntax and
 * does not recurse, so it steps over an item of any depth. It stays within any text, but only for
 * JSON does the result mean anything. Keys are compared as they are spelt, and the first counts. */
#pragma once
#include "base/text.h"

/* The text of a member's value; empty if there is none. */
struct span outline_member(struct span object, const char *key);

/* A member that is a string, in the current arena; NULL for anything else. */
const char *outline_text(struct span object, const char *key);

/* Takes the next item off the text of an array. False when there are no more. */
bool outline_next(struct span *array, struct span *item);
