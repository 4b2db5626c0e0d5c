/* work.h: a bound on work that grows with the product of two inputs. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

/* Work is counted in bytes read or written. This is what finding a member or an item counts as. */
enum { WORK_OF_A_LOOK = 16 };

/* Takes `cost` from what is left. False, with nothing left, if that is not enough. */
static inline bool spend(size_t *left, size_t cost)
{
    *left = cost < *left ? *left - cost : 0;
    return *left > 0;
}
