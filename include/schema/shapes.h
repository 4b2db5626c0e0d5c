/* shapes.h: the Kubernetes types that overrides and claim templates hold. */
#pragma once
#include "schema/shape.h"

/* `metadata` (labels and annotations) and `spec` (the Pod fields that an override may set, with
 * `containers` and `initContainers` as whole Containers). */
extern const struct shape pod_template_shape;
extern const struct shape container_shape;
extern const struct shape volume_shape;
extern const struct shape claim_spec_shape;

/* The two members of pod_template_shape. */
extern const struct shape template_metadata_shape;
extern const struct shape pod_spec_shape;

/* A volume without one is an emptyDir. A source that is newer than these tables counts. */
bool volume_has_source(json_t *volume);

/* The pull policy that the API server gives an image, which may be NULL. */
const char *default_pull_policy(const char *image);
