/* quantity.h: Kubernetes quantities (500m, 1.5Gi, 1e3), with exact arithmetic. */
#pragma once
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* Kubernetes rounds up to billionths, so those are exact. Zeroed, it is 0. */
struct quantity {
    __extension__ __int128 nanos;
};

/* Reads a string or a number, capped at 2^63 - 1 as in Kubernetes. False if it is no quantity. */
bool quantity_read(const json_t *value, struct quantity *quantity);
struct quantity quantity_of(int64_t whole);

/* A quantity to count with: 0 if it is absent, negative or no quantity. */
struct quantity amount_of(const json_t *value);

/* These stop at a ceiling above every quantity that can be read, rather than overflow. */
struct quantity quantity_add(struct quantity a, struct quantity b);
struct quantity quantity_times(struct quantity quantity, int64_t factor);

/* Negative, zero or positive as `a` is below, at or above `b`. */
int quantity_compare(struct quantity a, struct quantity b);

/* Exact and short, such as "1536Mi" or "500m"; equal quantities give equal text. */
const char *quantity_text(struct quantity quantity);

/* Of a whole number, with no suffix. */
const char *count_text(struct quantity count);

/* "at least 2" or "at most 8", for the `min` or `max` of `range` that the amount is beyond; NULL if
 * there is none. */
const char *bound_unmet(const json_t *range, struct quantity amount);
