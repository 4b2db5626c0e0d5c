/* faults.h: everything that is wrong with an input, collected so that one reply can hold it all. */
#pragma once
#include "base/text.h"

#include <jansson.h>

struct quantity;

struct fault {
    const char *text;   /* one printable line */
    const char *policy; /* the title of the policy behind it, or NULL */
    /* For a total over its limit: what is counted, without the figure, and the figure. An update
     * may keep such a fault as long as the figure does not rise. */
    const char *measure;
    const struct quantity *amount;
};

/* Zeroed, it is empty. A text that a list already has is not added again. */
struct faults {
    struct list refusals, warnings; /* of struct fault */
    json_t *seen;
};

/* Each returns the fault, for the caller to fill in further. */
struct fault *refuse(struct faults *faults, const char *format, ...) PRINTF_LIKE(2, 3);
struct fault *caution(struct faults *faults, const char *format, ...) PRINTF_LIKE(2, 3);
struct fault *faults_add(struct faults *faults, bool warning_only, const char *text);

void faults_add_all(struct faults *faults, const struct faults *more);

/* Adds those of `after` that `before` lacks, or has with a smaller amount. */
void faults_add_new(struct faults *faults, const struct faults *after, const struct faults *before);

static inline bool faults_refuse(const struct faults *faults)
{
    return faults->refusals.count > 0;
}
