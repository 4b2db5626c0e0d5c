/* repeats.h: members that a text has more than once, such as the env of each of a job's roles. Only
 * the first is parsed, and the others share its value. Private to the json folder. */
#pragma once
#include "base/text.h"

#include <jansson.h>

/* The place of a value. It may be on the stack. */
struct spot {
    struct spot *up; /* NULL: the value is inside the top one */
    struct span key; /* with no escapes; or else */
    size_t index;    /* in a list */
    unsigned depth;
    struct spot *saved; /* start it zeroed */
};

struct repeats *repeats_new(void);

/* `member` is the text of one, from its key on. */
void repeats_note(struct repeats *repeats, struct span member, struct spot *spot);

/* The length of the member that `text` starts with, if that is a repeat; otherwise 0. */
size_t repeats_find(struct repeats *repeats, struct span text, struct spot *spot);

bool repeats_any(const struct repeats *repeats);

/* Gives each repeat that was found its value, in a tree that had no key twice. */
void repeats_fill(const struct repeats *repeats, json_t *top);
