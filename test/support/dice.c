#include "support/dice.h"

/* A linear congruential generator, whose high bits are good enough for tests. */
size_t roll(struct dice *dice, size_t sides)
{
    for (int round = 0; round < 2; round++)
        dice->state = dice->state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(dice->state >> 33) % sides;
}

bool one_in(struct dice *dice, size_t times)
{
    return roll(dice, times) == 0;
}
