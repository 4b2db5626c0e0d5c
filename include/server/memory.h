/* memory.h: the memory that requests share, and the bodies that are held in it. Nothing here needs
 * an arena. */
#pragma once
#include "base/arena.h"
#include "base/text.h"

/* Two budgets, so that heavy requests cannot take what ordinary ones need. */
struct memory {
    struct budget ordinary; /* bodies that are neither small nor large */
    struct budget heavy;    /* large bodies, and arenas past their unbudgeted part */
};

/* Also sets malloc up so that the process's size follows what the budgets count. Call it before any
 * thread starts. */
void memory_init(struct memory *memory);

/* Hands the pages that malloc holds free back to the system. Too slow for every request. */
void memory_trim(void);

/* The body of a request or an answer. With only `memory` set, it is empty. */
struct body {
    struct memory *memory;
    char *bytes;
    size_t length, capacity;
};

/* False, with the body as it was, if there is no memory for it now. */
bool body_add(struct body *body, struct span more);

/* Leaves it empty. */
void body_release(struct body *body);
