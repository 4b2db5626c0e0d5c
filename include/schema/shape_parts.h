/* shape_parts.h: the small Kubernetes types that the tables of shapes share. */
#pragma once
#include "schema/shape_table.h"
#include "schema/shapes.h"

/* In each pair, the zero of the first ("", false, 0) equals absent and that of the second is a
 * value. */
extern const struct shape text_shape, exact_text_shape;
extern const struct shape flag_shape, boolean_shape;
extern const struct shape int32_shape, int64_shape;

extern const struct shape any_shape, text_map_shape, path_shape, quantity_shape;
extern const struct shape dns_label_shape, literal_name_shape, dns_subdomain_shape,
    variable_name_shape;
extern const struct shape label_key_shape, label_value_shape, labels_shape, annotations_shape;
extern const struct shape resource_list_shape, compute_resource_shape, compute_resources_shape;
extern const struct shape port_or_name_shape;

/* A variable has a value or a source, not both. */
shape_checker check_variable;
