/* gaps.h: the values that jansson need not read letter by letter. The scanner leaves "" for each,
 * and they are put in after the parse. One sort is a string with nothing to decode. The other is a
 * repeat of an earlier member, such as the env of a job's second role, which then shares the first
 * one's value. Private to the json folder.
 *
 * Every value that is kept must be announced here, in the order of the text. */
#pragma once
#include "base/text.h"

#include <jansson.h>

struct gaps *gaps_new(void);

/* Announces a value that stays in the text, and returns its number. */
size_t gaps_pass(struct gaps *gaps);

/* These announce a gap, or else nothing. The first takes a string with its quotes. The second
 * returns the length of the member that `text` starts with, from its key on, or 0. */
bool gaps_take_string(struct gaps *gaps, struct span string);
size_t gaps_take_repeat(struct gaps *gaps, struct span text, unsigned depth);

/* Offers a member, whose value has this number, for later ones to repeat. */
void gaps_offer(struct gaps *gaps, struct span member, unsigned depth, size_t number);

/* False, with the tree spoilt, if it lacks a value: the text had a key twice. */
bool gaps_fill(const struct gaps *gaps, json_t *top);
