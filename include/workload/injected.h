/* injected.h: mounts of volumes that a Pod webhook adds, in the template of a batch Job. The API
 * server takes no mount without its volume there, and an injector adds none whose name is taken. So
 * until the Pod step, such a mount is of a stand-in under another name. */
#pragma once
#include <jansson.h>

/* Ends the name of a stand-in's claim, which never exists. Stored jobs hold it. */
#define INJECTED_SUFFIX ".injected.trainhook.io"

/* Each takes a pod template or a Pod, and gives that itself if there is nothing to do. */
json_t *without_stand_in_volumes(json_t *template);

/* A stand-in keeps any place that it has in `earlier`, since a stored Job's volumes cannot move. */
json_t *with_stand_in_volumes(json_t *template, const json_t *earlier);
