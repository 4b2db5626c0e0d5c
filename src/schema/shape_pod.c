#include "schema/shape_parts.h"
#include "json/tree.h"

static bool check_toleration(json_t *toleration, const struct path *at, const struct reader *reader)
{
    bool exists = text_equal(tree_text(toleration, "operator"), "Exists");
    if (!exists && shape_equal(&text_shape, tree_get(toleration, "key"), NULL))
        return reject(reader, at, "needs a key, or operator Exists to tolerate every taint");
    if (exists && json_string_length(tree_get(toleration, "value")) > 0)
        return reject(reader, PATH_KEY(at, "value"), "must be empty with operator Exists");
    if (tree_get(toleration, "tolerationSeconds") &&
        !text_equal(tree_text(toleration, "effect"), "NoExecute"))
        return reject(reader, PATH_KEY(at, "tolerationSeconds"), "needs effect NoExecute");
    return true;
}

static const struct shape toleration = {
    MEMBERS(MAY(key, &label_key_shape),
            MAY(operator, SHAPE(CHOICES("Equal", "Exists", "Lt", "Gt"), .default_text = "Equal")),
            MAY(value, &text_shape),
            MAY(effect, ONE_OF("NoSchedule", "PreferNoSchedule", "NoExecute")),
            MAY(tolerationSeconds, SHAPE(RANGE(INT64_MIN, INT64_MAX), .zero_is_value = true))),
    .check = check_toleration,
};

static const struct shape weight = { RANGE(1, 100) };

static const struct shape node_requirement = {
    MEMBERS(MUST(key, &label_key_shape),
            MUST(operator, ONE_OF("In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt")),
            MAY(values, &texts_shape)),
    .check = check_requirement,
};

static const struct shape node_term = {
    MEMBERS(MAY(matchExpressions, LIST_OF(&node_requirement)),
            MAY(matchFields, LIST_OF(&node_requirement))),
};

static const struct shape node_affinity = {
    MEMBERS(MAY(requiredDuringSchedulingIgnoredDuringExecution,
                OBJECT(MUST(nodeSelectorTerms, LIST_OF(&node_term)))),
            MAY(preferredDuringSchedulingIgnoredDuringExecution,
                LIST_OF(OBJECT(MUST(weight, &weight), MUST(preference, &node_term))))),
};

static const struct shape pod_term = {
    MEMBERS(MUST(topologyKey, &label_key_shape), MAY(labelSelector, &label_selector_shape),
            MAY(namespaces, LIST_OF(&dns_label_shape)),
            MAY(namespaceSelector, &label_selector_shape),
            MAY(matchLabelKeys, LIST_OF(&label_key_shape)),
            MAY(mismatchLabelKeys, LIST_OF(&label_key_shape))),
};

static const struct shape pod_affinity = {
    MEMBERS(MAY(requiredDuringSchedulingIgnoredDuringExecution, LIST_OF(&pod_term)),
            MAY(preferredDuringSchedulingIgnoredDuringExecution,
                LIST_OF(OBJECT(MUST(weight, &weight), MUST(podAffinityTerm, &pod_term))))),
};

static const struct shape affinity = {
    MEMBERS(MAY(nodeAffinity, &node_affinity), MAY(podAffinity, &pod_affinity),
            MAY(podAntiAffinity, &pod_affinity)),
};

/* The defaults of schedulerName, terminationGracePeriodSeconds and imagePullPolicy count as absent
 * only on some jobs, so they are not here. */
const struct shape pod_spec_shape = {
    MEMBERS(
        MAY(containers, LIST_OF(&container_shape)), MAY(initContainers, LIST_OF(&container_shape)),
        MAY(volumes, LIST_OF(&volume_shape)), MAY(nodeSelector, &labels_shape),
        MAY(tolerations, LIST_OF(&toleration)), MAY(affinity, &affinity),
        MAY(securityContext, &pod_security_shape), MAY(serviceAccountName, &dns_subdomain_shape),
        MAY(priorityClassName, &dns_subdomain_shape), MAY(runtimeClassName, &dns_subdomain_shape),
        MAY(schedulerName, &text_shape), MAY(terminationGracePeriodSeconds, &int64_shape),
        MAY(hostIPC, &flag_shape), MAY(imagePullSecrets, LIST_OF(&reference_shape)),
        MAY(schedulingGates, LIST_OF(OBJECT(MUST(name, &label_key_shape))))),
};

const struct shape pod_template_shape = {
    MEMBERS(MAY(metadata, &template_metadata_shape), MAY(spec, &pod_spec_shape)),
};
