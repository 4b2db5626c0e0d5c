/* template.h: finding things in a Pod or a pod template. */
#pragma once
#include "base/table.h"

#include <jansson.h>
#include <stdbool.h>

#define AFFINITY_REQUIRED "requiredDuringSchedulingIgnoredDuringExecution"
#define AFFINITY_PREFERRED "preferredDuringSchedulingIgnoredDuringExecution"

/* Whether its trainhook.io/values annotation has this state. */
bool values_are(const json_t *template, const char *state);

/* Its init containers, then the others. */
struct list all_containers(const json_t *template);

/* The last item of each name, in a list of variables, volumes or the like. */
struct table items_by_name(json_t *items);
struct table volumes_by_name(const json_t *template);

/* The name of the claim that a volume has; NULL if it has none. */
const char *claim_of_volume(const json_t *volume);

/* Adds to the object `uses` each volume that the container uses, with whether anything may write to
 * it. */
void note_volume_uses(json_t *uses, const json_t *container);

/* Where the container runtime puts it: "/etc//ca/." and "etc/x/../ca" are both "/etc/ca". NULL for
 * NULL. */
const char *clean_path(const char *path);

/* Only without trailing slashes, as mounts were told apart before SINCE_CLEAN_PATHS. */
const char *plain_path(const char *path);
