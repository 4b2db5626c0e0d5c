#include "sys/scratch.h"

#include "base/arena.h"

#define SCRATCH_MAX_MEMORY ((size_t)64 * 1024 * 1024)

bool scratch_run(void (*work)(void *), void *context)
{
    return arena_run_alone(SCRATCH_MAX_MEMORY, work, context) == ARENA_DONE;
}
