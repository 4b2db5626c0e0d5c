/* tree.h: reading and editing jansson values. Readers take NULL and wrong types as absent.
 *
 * Edits are copy-on-write: a draft shares whatever it leaves alone with its original, so making one
 * and diffing it cost only what changed. Values are never released, which is what lets a reference
 * count of one mean "only this draft has it". */
#pragma once
#include "base/text.h"

#include <jansson.h>

/* Keys for the functions below: KEYS("metadata", "name"). */
#define KEYS(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* The value under these keys; NULL if it is absent or null. */
json_t *tree_at(const json_t *value, const char *const *keys);
#define tree_get(value, ...) tree_at(value, KEYS(__VA_ARGS__))
#define tree_text(value, ...) json_string_value(tree_get(value, __VA_ARGS__))
#define tree_is_true(value, ...) tree_true(tree_get(value, __VA_ARGS__))
bool tree_true(const json_t *value);

/* An integer held to 0..INT32_MAX, as Kubernetes' counts are; `fallback` for anything else. */
int64_t tree_count(const json_t *value, int64_t fallback);

/* The last item of `array` whose `key` is `text`, or NULL. */
json_t *tree_find(const json_t *array, const char *key, const char *text);

/* The text of a string; "" for anything else, and for one that a NUL would cut short. */
const char *tree_whole_text(const json_t *value);

/* Whether `array` holds this string. */
bool tree_has_text(const json_t *array, const char *text);

/* Like json_equal, but two NULLs are equal. */
bool tree_equal(const json_t *a, const json_t *b);

/* A rough size in bytes, for limits on work. */
size_t tree_bulk(json_t *value);

/* Compact JSON, with keys in their order or sorted. */
const char *tree_dump(const json_t *value);
const char *tree_dump_sorted(const json_t *value);

/* Sorted too, but NULL as soon as it passes `limit` bytes: shared values can make a small tree
 * long. */
const char *tree_dump_within(const json_t *value, size_t limit);

/* Parses JSON, which may hold \u0000. NULL, with the reason in `cause`, if it is none. */
json_t *tree_parse(struct span text, const char **cause);

/* A value for a message: short, on one line, and "nothing" for NULL. */
const char *tree_show(const json_t *value);

/* A draft of an object, or an empty object for anything else. */
json_t *tree_draft(json_t *original);

/* The object or array under these keys of a draft, made if missing and safe to edit. */
json_t *tree_edit_object(json_t *draft, const char *const *keys);
json_t *tree_edit_array(json_t *draft, const char *const *keys);

/* The object at `index` of an array from tree_edit_array, safe to edit. */
json_t *tree_edit_item(json_t *array, size_t index);

/* Sets, or for NULL removes, the value under these keys of a draft. `value` becomes shared. */
void tree_put(json_t *draft, const char *const *keys, json_t *value);

/* array_each (item, array) { ... }   `item_index` counts; anything but an array is empty. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared here. */
#define array_each(item, array)                                                                    \
    for (size_t item##_index = 0, item##_more = 1; item##_more; item##_more = 0)                   \
        for (json_t *item##_array = (array), *item = NULL;                                         \
             (item = json_array_get(item##_array, item##_index)) != NULL; item##_index++)
/* NOLINTEND(bugprone-macro-parentheses) */
