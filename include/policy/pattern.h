/* pattern.h: the patterns of policies, in which `*` stands for any characters, `/` included. */
#pragma once
#include <jansson.h>
#include <stdbool.h>

/* Whether the pattern covers all of `text`. Takes time linear in their lengths. */
bool pattern_matches(const char *pattern, const char *text);

/* Whether any of an array of patterns does. */
bool patterns_match(json_t *patterns, const char *text);

/* A text that the pattern covers, by which to check its syntax. */
const char *pattern_sample(const char *pattern);
