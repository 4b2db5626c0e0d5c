#include "schema/shape_parts.h"

#include "base/syntax.h"
#include "schema/resources.h"

#define SYNTAX(test, words) .type = SHAPE_STRING, .valid = (test), .description = (words)
#define MAP(keys, values) .type = SHAPE_MAP, .key = (keys), .item = (values)

#define LABEL_WORDS                                                                                \
    "at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end"
#define KEY_WORDS "a qualified name (an optional domain and '/', then " LABEL_WORDS ")"

static bool is_not_empty(const char *text)
{
    return *text != '\0';
}

const struct shape any_shape = { .type = SHAPE_ANY };
const struct shape text_shape = { .type = SHAPE_STRING };
const struct shape exact_text_shape = { .type = SHAPE_STRING, .zero_is_value = true };
const struct shape flag_shape = { .type = SHAPE_BOOLEAN };
const struct shape boolean_shape = { .type = SHAPE_BOOLEAN, .zero_is_value = true };
const struct shape int32_shape = { RANGE(0, INT32_MAX) };
const struct shape int64_shape = { RANGE(0, INT64_MAX), .zero_is_value = true };
const struct shape quantity_shape = { .type = SHAPE_QUANTITY, .zero_is_value = true };
const struct shape text_map_shape = { MAP(NULL, &exact_text_shape) };

const struct shape path_shape = { SYNTAX(is_not_empty, "a path") };

#define DNS_LABEL                                                                                  \
    SYNTAX(is_dns_label,                                                                           \
           "a DNS label (at most 63 lower-case letters, digits and '-', with a letter or "         \
           "digit at each end)")

const struct shape dns_label_shape = { DNS_LABEL };
const struct shape literal_name_shape = { DNS_LABEL, .literal = true };

const struct shape dns_subdomain_shape = {
    SYNTAX(is_dns_subdomain,
           "an object's name (at most 253 lower-case letters, digits, '-' and '.', with a "
           "letter or digit at each end)"),
};

const struct shape label_key_shape = { SYNTAX(is_label_key, KEY_WORDS) };

static const struct shape annotation_key = { SYNTAX(is_annotation_key, KEY_WORDS) };

const struct shape label_value_shape = {
    SYNTAX(is_label_value, "a label value (" LABEL_WORDS ")"),
    .zero_is_value = true,
};

const struct shape labels_shape = { MAP(&label_key_shape, &label_value_shape) };

const struct shape annotations_shape = { MAP(&annotation_key, &exact_text_shape) };

const struct shape resource_list_shape = { MAP(&label_key_shape, &quantity_shape) };

/* A rule on a name that no container can have, such as a ResourceQuota's, would never fire. */
static bool is_compute_resource(const char *name)
{
    if (!is_label_key(name) || text_starts_with(name, "requests.") ||
        text_starts_with(name, "limits."))
        return false;
    return strchr(name, '/') || text_starts_with(name, "hugepages-") || resource_is_basic(name);
}

const struct shape compute_resource_shape = {
    SYNTAX(is_compute_resource,
           "a container's resource: cpu, memory, ephemeral-storage, hugepages-SIZE, or one "
           "such as nvidia.com/gpu, with no \"requests.\" or \"limits.\" ahead of it"),
};

const struct shape compute_resources_shape = { MAP(&compute_resource_shape, &quantity_shape) };

const struct shape template_metadata_shape = {
    MEMBERS(MAY(labels, &labels_shape), MAY(annotations, &annotations_shape)),
};

const struct shape variable_name_shape = {
    SYNTAX(is_variable_name, "a variable's name (printable ASCII without '=')"),
};

static bool check_port(json_t *port, const struct path *at, const struct reader *reader)
{
    static const struct shape number = { RANGE(1, UINT16_MAX) };
    return shape_check(json_is_string(port) ? &dns_label_shape : &number, port, at, reader);
}

const struct shape port_or_name_shape = { .type = SHAPE_ANY, .check = check_port };
