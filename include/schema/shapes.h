/* shapes.h: the Kubernetes types of a pod template and a claim, with every field. */
#pragma once
#include "schema/shape.h"

/* From pod_types.c, which `make schema` writes. */
extern const struct shape pod_template_shape, pod_spec_shape, container_shape, volume_shape;
extern const struct shape variable_shape, claim_spec_shape, label_selector_shape;

/* Labels and annotations alone. */
extern const struct shape template_metadata_shape;

/* A volume without one is an emptyDir. A source that is newer than the schema counts. */
bool volume_has_source(json_t *volume);

/* The pull policy that the API server gives an image, which may be NULL. */
const char *default_pull_policy(const char *image);
