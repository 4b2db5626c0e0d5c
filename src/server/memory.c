#include "server/memory.h"

#include "server/limits.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>

enum { LEAST_CAPACITY = 1024 };

void memory_init(struct memory *memory)
{
    *memory = (struct memory){ .ordinary.limit = ORDINARY_BUDGET_BYTES,
                               .heavy.limit = HEAVY_BUDGET_BYTES };
    /* With a heap per thread, each would keep the peak of the heaviest request that it has seen. */
    mallopt(M_ARENA_MAX, 1);
    /* Left alone, both thresholds rise with the largest block freed, and memory stays. */
    mallopt(M_MMAP_THRESHOLD, (int)(2 * ORDINARY_BODY_BYTES));
    mallopt(M_TRIM_THRESHOLD, (int)(2 * MIB));
    /* Huge pages would make the untouched parts of thread stacks resident. */
    prctl(PR_SET_THP_DISABLE, 1UL, 0UL, 0UL, 0UL);
}

void memory_trim(void)
{
    malloc_trim(0);
}

static struct budget *budget_for(const struct body *body, size_t capacity)
{
    if (capacity <= SMALL_BODY_BYTES)
        return NULL;
    return capacity <= ORDINARY_BODY_BYTES ? &body->memory->ordinary : &body->memory->heavy;
}

static void give_back(struct budget *budget, size_t bytes)
{
    if (budget)
        budget_return(budget, bytes);
}

static bool grow(struct body *body, size_t capacity)
{
    struct budget *from = budget_for(body, body->capacity);
    struct budget *to = budget_for(body, capacity);
    size_t more = from == to ? capacity - body->capacity : capacity;
    if (to && !budget_take(to, more))
        return false;
    char *bytes = realloc(body->bytes, capacity);
    if (!bytes) {
        give_back(to, more);
        return false;
    }
    if (from != to)
        give_back(from, body->capacity);
    body->bytes = bytes;
    body->capacity = capacity;
    return true;
}

/* Capacity follows the bytes that came, never the announced length, which is free to a sender. */
bool body_add(struct body *body, struct span more)
{
    size_t capacity = body->capacity ? body->capacity : LEAST_CAPACITY;
    while (capacity - body->length < more.length)
        capacity *= 2;
    if (capacity != body->capacity && !grow(body, capacity))
        return false;
    if (more.length)
        memcpy(body->bytes + body->length, more.bytes, more.length);
    body->length += more.length;
    return true;
}

void body_release(struct body *body)
{
    free(body->bytes);
    give_back(budget_for(body, body->capacity), body->capacity);
    *body = (struct body){ .memory = body->memory };
}
