/* scan.h: cutting members out of JSON text, which is many times cheaper than parsing them. */
#pragma once
#include "base/text.h"

#include <jansson.h>

/* What to do with one member of an object. Lists are transparent: it applies to each item. */
struct cut {
    const char *key; /* as it is spelt in the text, or "*" for any; NULL ends a list of cuts */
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
    struct span aside; /* within the input; empty if there was none */
    const char *cause; /* why the input is no JSON, or NULL */
    /* For scan_parse. */
    struct buffer kept;
    struct gaps *gaps;
};

/* Checks the syntax of all of `text`, what it drops too, and applies `top` to it. */
struct scanned scan_json(struct span text, const struct cut *top, unsigned max_depth);

/* The value of what was kept, if there was no cause and while the input lasts. Equal members may
 * share one value. NULL, with `error`, if jansson will not take it, or it has a key twice. */
json_t *scan_parse(const struct scanned *scanned, json_error_t *error);

/* Checks in the same way, and adds to `starts` (of char) where each member and item begins. */
bool scan_starts(struct span text, unsigned max_depth, struct list *starts);

/* The first byte from `at` on that a JSON string cannot hold as it is, or else `end`. */
const char *scan_plain(const char *at, const char *end);

/* Slices take the API server's JSON apart at no cost in memory, so one item that jansson would not
 * take cannot spoil a list. They check no syntax and step over any depth. They stay within any
 * text, but mean something only for JSON. Keys are compared as spelt, and the first counts. */

/* The text of a member's value; empty if there is none. */
struct span slice_member(struct span object, const char *key);

/* A member that is a string, in the current arena; NULL for anything else. */
const char *slice_text(struct span object, const char *key);

/* Takes the next item off the text of an array. False when there are no more. */
bool slice_next(struct span *array, struct span *item);
