/* target.h: what the fuzz targets have in common. Each is one *_fuzz.c. */
#pragma once
#include "json/tree.h"
#include "support/testbed.h"

/* Each target defines this. It runs inside an arena, and aborts on a finding. */
void fuzz(struct span input);

/* Runs `work` in an arena of its own. */
void in_arena(void (*work)(void *), void *context);

/* Requires a fault exactly if the input was turned down, and that each is one line of UTF-8. */
void require_faults(const struct faults *faults, bool accepted);

/* libFuzzer's interface, which has no C header. */
/* NOLINTBEGIN(readability-identifier-naming) */
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_length, const uint8_t *second,
                                 size_t second_length, uint8_t *child, size_t room, unsigned seed);
/* NOLINTEND(readability-identifier-naming) */
