#include "server/scratch.h"

#include "base/arena.h"

#define SCRATCH_MAX_MEMORY ((size_t)64 * 1024 * 1024)

bool scratch_run(void (*work)(void *), void *context)
{
    struct arena *arena = arena_new(SCRATCH_MAX_MEMORY, NULL);
    bool done = arena && arena_run(arena, work, context) == ARENA_DONE;
    arena_free(arena);
    return done;
}
