/* dice.h: random choices that depend on the seed alone. */
#pragma once
#include "base/list.h"

#include <stdbool.h>
#include <stdint.h>

struct dice {
    uint64_t state;
};

/* From 0 to sides - 1. */
size_t roll(struct dice *dice, size_t sides);
bool one_in(struct dice *dice, size_t times);

#define pick(dice, array) ((array)[roll(dice, COUNT_OF(array))])
