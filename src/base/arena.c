#include "base/arena.h"

#include <jansson.h>
#include <setjmp.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__SANITIZE_ADDRESS__) || defined(ARENA_SEPARATE_ALLOCATIONS)
/* A chunk for each allocation, so that the sanitizer sees every overrun. */
#define CHUNK_BYTES ((size_t)0)
#define ALIGNMENT ((size_t)1)
#else
#define CHUNK_BYTES ((size_t)32 * 1024)
#define ALIGNMENT alignof(max_align_t)
#endif

struct chunk {
    struct chunk *next;
    max_align_t bytes[];
};

struct arena {
    struct chunk *chunks;
    char *next;
    size_t spare, size, limit;
    struct budget *budget;
};

struct deferred {
    struct deferred *next;
    void (*release)(void *);
    void *resource;
};

struct run {
    struct arena *arena;
    struct deferred *deferred;
    enum arena_outcome outcome;
    jmp_buf exit;
};

static _Thread_local struct run *current;

bool budget_take(struct budget *budget, size_t bytes)
{
    size_t used = atomic_load(&budget->used);
    do {
        if (bytes > budget->limit - used)
            return false;
    } while (!atomic_compare_exchange_weak(&budget->used, &used, used + bytes));
    return true;
}

void budget_return(struct budget *budget, size_t bytes)
{
    atomic_fetch_sub(&budget->used, bytes);
}

static size_t budgeted(const struct arena *arena, size_t size)
{
    return arena->budget && size > ARENA_UNBUDGETED_BYTES ? size - ARENA_UNBUDGETED_BYTES : 0;
}

static void *fail_with(enum arena_outcome outcome)
{
    current->outcome = outcome;
    return NULL;
}

static void *add_chunk(struct arena *arena, size_t bytes)
{
    size_t size = sizeof(struct chunk) + bytes;
    if (size > arena->limit - arena->size)
        return fail_with(ARENA_OVER_LIMIT);
    size_t drawn = budgeted(arena, arena->size + size) - budgeted(arena, arena->size);
    if (drawn && !budget_take(arena->budget, drawn))
        return fail_with(ARENA_NO_MEMORY);
    struct chunk *chunk = malloc(size);
    if (!chunk) {
        if (drawn)
            budget_return(arena->budget, drawn);
        return fail_with(ARENA_NO_MEMORY);
    }
    chunk->next = arena->chunks;
    arena->chunks = chunk;
    arena->size += size;
    return chunk->bytes;
}

static size_t aligned(size_t size)
{
    return size ? (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : ALIGNMENT;
}

static void *take_spare(struct arena *arena, size_t size)
{
    void *memory = arena->next;
    arena->next += size;
    arena->spare -= size;
    return memory;
}

static void *try_allocate(size_t size)
{
    if (!current) {
        (void)fputs("trainhook: bug: an allocation outside every arena\n", stderr);
        abort();
    }
    if (size > SIZE_MAX / 2)
        return fail_with(ARENA_OVER_LIMIT);
    struct arena *arena = current->arena;
    size = aligned(size);
    if (size > arena->spare) {
        if (size > CHUNK_BYTES / 4)
            return add_chunk(arena, size);
        char *bytes = add_chunk(arena, CHUNK_BYTES);
        if (!bytes)
            return NULL;
        arena->next = bytes;
        arena->spare = CHUNK_BYTES;
    }
    return take_spare(arena, size);
}

static void *allocate(size_t size)
{
    /* Nearly all of them fit in what is left of a chunk. */
    if (current && size - 1 < current->arena->spare)
        return take_spare(current->arena, aligned(size));
    void *memory = try_allocate(size);
    if (!memory)
        longjmp(current->exit, 1);
    return memory;
}

static void keep(void *memory)
{
    (void)memory;
}

void arena_install(void)
{
    json_set_alloc_funcs(allocate, keep);
    json_object_seed(0);
}

struct arena *arena_new(size_t limit, struct budget *budget)
{
    struct arena *arena = malloc(sizeof *arena);
    if (arena)
        *arena = (struct arena){ .limit = limit, .budget = budget };
    return arena;
}

void arena_free(struct arena *arena)
{
    if (!arena)
        return;
    while (arena->chunks) {
        struct chunk *chunk = arena->chunks;
        arena->chunks = chunk->next;
        free(chunk);
    }
    size_t drawn = budgeted(arena, arena->size);
    if (drawn)
        budget_return(arena->budget, drawn);
    free(arena);
}

size_t arena_used(void)
{
    return current->arena->size - current->arena->spare;
}

size_t arena_size(const struct arena *arena)
{
    return arena->size;
}

/* Apart from arena_run, whose locals would be indeterminate after the jump. */
static void attempt(struct run *run, void (*work)(void *), void *context)
{
    if (setjmp(run->exit) == 0)
        work(context);
}

enum arena_outcome arena_run(struct arena *arena, void (*work)(void *), void *context)
{
    struct run *outer = current;
    struct run run = { .arena = arena, .outcome = ARENA_DONE };
    current = &run;
    attempt(&run, work, context);
    current = outer;
    for (const struct deferred *deferred = run.deferred; deferred; deferred = deferred->next)
        deferred->release(deferred->resource);
    return run.outcome;
}

enum arena_outcome arena_run_alone(size_t limit, void (*work)(void *), void *context)
{
    struct arena *arena = arena_new(limit, NULL);
    enum arena_outcome outcome = arena ? arena_run(arena, work, context) : ARENA_NO_MEMORY;
    arena_free(arena);
    return outcome;
}

static void free_arena(void *arena)
{
    arena_free(arena);
}

struct arena *arena_nested(size_t limit)
{
    struct arena *arena = arena_new(limit, NULL);
    if (!arena)
        arena_abandon();
    arena_defer(free_arena, arena);
    return arena;
}

void *arena_alloc(size_t size)
{
    return memset(allocate(size), 0, size);
}

void *arena_array(size_t count, size_t size)
{
    size_t total = 0;
    return arena_alloc(__builtin_mul_overflow(count, size, &total) ? SIZE_MAX / 2 : total);
}

void arena_abandon(void)
{
    current->outcome = ARENA_NO_MEMORY;
    longjmp(current->exit, 1);
}

void arena_defer(void (*release)(void *), void *resource)
{
    struct deferred *deferred = try_allocate(sizeof *deferred);
    if (!deferred) {
        release(resource);
        longjmp(current->exit, 1);
    }
    *deferred = (struct deferred){ current->deferred, release, resource };
    current->deferred = deferred;
}
