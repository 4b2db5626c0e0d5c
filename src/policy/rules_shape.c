/* What a policy's `rules` must look like. */
#include "policy/document_shapes.h"

static bool check_volume_type(json_t *name, const struct path *at, const struct reader *reader)
{
    struct list known = shape_member_names(&volume_shape, true);
    return check_among(name, &known, at, reader);
}

static bool is_class_pattern(const char *text)
{
    return !*text || name_pattern_shape.valid(text);
}

static const struct shape class_pattern = { NAME_PATTERN, .valid = is_class_pattern,
                                            .zero_is_value = true };
static const struct shape volume_type = { .type = SHAPE_STRING, .check = check_volume_type };

const struct shape rules_shape = {
    MEMBERS(MAY(allowedImages, LIST_OF(&image_shape)),
            MAY(allowedServiceAccounts, LIST_OF(&name_pattern_shape)),
            MAY(forbiddenVolumeTypes, LIST_OF(&volume_type)),
            MAY(requiredLabels, LIST_OF(&label_key_shape)),
            MAY(requiredLimits, LIST_OF(&compute_resource_shape)), MAY(maxPods, &int64_shape),
            MAY(maxResources, &compute_resources_shape),
            MAY(allowedStorageClasses, LIST_OF(&class_pattern)), MAY(maxClaimSize, &quantity_shape),
            MAY(maxTotalStorage, &quantity_shape), MAY(constraints, LIST_OF(&constraint_shape)),
            MAY(trustClusterPolicies, &flag_shape)),
};
