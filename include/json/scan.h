/* scan.h: cutting members out of JSON text, which is many times cheaper than parsing them. */
#pragma once
#include "base/text.h"

/* What to do with one member of an object. Lists are transparent: it applies to each item. */
struct cut {
    const char *key; /* as it is spelt in the text; NULL ends a list of cuts */
    enum {
        CUT_KEEP, /* keep it, less what `inside` drops */
        CUT_ONLY, /* keep it, with only the members that `inside` lists */
        CUT_DROP,
        CUT_ASIDE, /* drop it, and report where its value is */
    } action;
    const struct cut *inside;
};

#define CUTS(...) ((const struct cut[]){ __VA_ARGS__, { 0 } })

struct scanned {
    struct span kept;  /* in the current arena */
    struct span aside; /* within the input; empty if there was none */
    const char *cause; /* why the input is no JSON, or NULL */
};

/* Checks the syntax of all of `text`, what it drops too, and applies `top` to it. */
struct scanned scan_json(struct span text, const struct cut *top, unsigned max_depth);
