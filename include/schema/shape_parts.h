/* shape_parts.h: the small Kubernetes types that the tables of shapes share. */
#pragma once
#include "schema/shape_table.h"
#include "schema/shapes.h"

/* In each pair, the zero of the first ("", false, 0) equals absent and that of the second is a
 * value. */
extern const struct shape text_shape, exact_text_shape;
extern const struct shape flag_shape, boolean_shape;
extern const struct shape int32_shape, int64_shape;

extern const struct shape any_shape, texts_shape, text_map_shape, path_shape, quantity_shape;
extern const struct shape dns_label_shape, dns_subdomain_shape, label_key_shape;
extern const struct shape labels_shape, annotations_shape, label_selector_shape;
extern const struct shape reference_shape, resource_list_shape, pull_policy_shape;
extern const struct shape compute_resource_shape, compute_resources_shape;
extern const struct shape field_selector_shape, resource_selector_shape;
extern const struct shape pod_security_shape, container_security_shape;

/* The `check` of a selector's requirement: that its values suit its operator. */
bool check_requirement(json_t *requirement, const struct path *at, const struct reader *reader);
