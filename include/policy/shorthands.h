/* shorthands.h: the annotations that stand for an ordinary override.
 * Private to the policy layer. */
#pragma once
#include "policy/override.h"

/* Each gives the override, labelled with the reader's origin. NULL if the text asks for nothing, or
 * after rejecting every fault in it. */
struct override *mounts_expand(const char *text, int64_t version, const struct reader *reader);
struct override *pip_expand(const char *text, int64_t version, const struct reader *reader);

/* Of char: the lines, each less any comment, which starts with a "#" that starts a word. */
struct list shorthand_lines(const char *text);
