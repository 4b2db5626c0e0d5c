#include "fuzz/target.h"

#include <string.h>

void in_arena(void (*work)(void *), void *context)
{
    struct arena *arena = arena_new(SIZE_MAX, NULL);
    require(arena && arena_run(arena, work, context) == ARENA_DONE, "out of memory");
    arena_free(arena);
}

static void require_lines(const struct list *faults)
{
    list_each (const struct fault, fault, faults)
        require(*fault->text && !strchr(fault->text, '\n') && json_string(fault->text),
                "a fault is no line of UTF-8: %s", fault->text);
}

void require_faults(const struct faults *faults, bool accepted)
{
    require(accepted != faults_refuse(faults), "%s",
            accepted ? "accepted despite a fault" : "turned down without a fault");
    require_lines(&faults->refusals);
    require_lines(&faults->warnings);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature. */
int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count;
    (void)arguments;
    arena_install();
    return 0;
}

static void run(void *input)
{
    fuzz(*(const struct span *)input);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    in_arena(run, &(struct span){ (const char *)bytes, length });
    return 0;
}
