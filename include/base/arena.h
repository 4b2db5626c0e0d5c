/* arena.h: the one allocator. Everything that the core or jansson allocates belongs to the calling
 * thread's current arena and goes with it, so nothing is freed or decref'ed piece by piece.
 *
 * An allocation never returns NULL: it abandons the work and arena_run reports why. Code that holds
 * anything else (a lock, a file, a library's handle) across an allocation must use arena_defer. */
#pragma once
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* Bytes that several holders draw from together. */
struct budget {
    atomic_size_t used;
    size_t limit;
};

/* False, with nothing taken, when `bytes` more would pass the limit. */
bool budget_take(struct budget *budget, size_t bytes);
void budget_return(struct budget *budget, size_t bytes);

/* What an arena holds before it draws on its budget, so big requests cannot starve small ones. */
#define ARENA_UNBUDGETED_BYTES ((size_t)512 * 1024)

enum arena_outcome {
    ARENA_DONE,
    ARENA_OVER_LIMIT, /* this arena's own limit */
    ARENA_NO_MEMORY,  /* the shared budget, or malloc */
};

struct arena;

/* Points jansson at the arenas. Call once, before any thread starts. */
void arena_install(void);

/* An empty arena of at most `limit` bytes; `budget` may be NULL. NULL when out of memory. */
struct arena *arena_new(size_t limit, struct budget *budget);
void arena_free(struct arena *arena);
size_t arena_size(const struct arena *arena);

/* Calls work(context) with `arena` current. Runs may nest, and an arena may run many times, on one
 * thread at a time. What was allocated stays valid until arena_free. */
enum arena_outcome arena_run(struct arena *arena, void (*work)(void *), void *context);

/* The same in a new arena, which is freed before this returns. Needs no current arena. */
enum arena_outcome arena_run_alone(size_t limit, void (*work)(void *), void *context);

/* A new arena that is freed when the current run ends. Like an allocation, it is never NULL. */
struct arena *arena_nested(size_t limit);

/* Zeroed memory from the current arena. */
void *arena_alloc(size_t size) __attribute__((returns_nonnull, malloc));
void *arena_array(size_t count, size_t size) __attribute__((returns_nonnull, malloc));
#define arena_make(type) ((type *)arena_alloc(sizeof(type)))

/* One with these members: arena_of(struct point, .x = 1) */
#define arena_of(type, ...) ((type *)memcpy(arena_make(type), &(type){ __VA_ARGS__ }, sizeof(type)))

/* The size of the current arena, less what it has taken ahead and not yet given out. */
size_t arena_used(void);

/* Abandons the current run as out of memory; for libraries that call malloc themselves. */
_Noreturn void arena_abandon(void);

/* Calls release(resource) when the current run ends, finished or abandoned, last registered first.
 * That is at once if registering fails. `resource` must not be on the stack, and `release` must not
 * allocate. */
void arena_defer(void (*release)(void *), void *resource);
