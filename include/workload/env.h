/* env.h: a container's environment, where $(NAME) sees only the entries before it. */
#pragma once
#include "base/list.h"

#include <jansson.h>

/* An entry that has the value of a field of the Pod. */
json_t *field_variable(const char *name, const char *field_path);

/* The names that an entry's value refers to, in order. */
struct list env_references(const json_t *entry);

/* A new list of `existing` (may be NULL) and `added`, whose names must be new and distinct. An
 * added entry goes just before the first that refers to it, and otherwise last. */
json_t *env_with(json_t *existing, const struct list *added);
