#include "base/syntax.h"
#include "schema/shape_parts.h"
#include "json/tree.h"

static bool is_given(const json_t *object, const char *key)
{
    return !shape_equal(&text_shape, tree_get(object, key), NULL);
}

static bool check_variable(json_t *variable, const struct path *at, const struct reader *reader)
{
    return !is_given(variable, "value") || !is_given(variable, "valueFrom") ||
           reject(reader, at, "has both value and valueFrom; keep one");
}

static bool check_mount(json_t *mount, const struct path *at, const struct reader *reader)
{
    return !is_given(mount, "subPath") || !is_given(mount, "subPathExpr") ||
           reject(reader, at, "has both subPath and subPathExpr; keep one");
}

static const struct shape port_number = { RANGE(1, UINT16_MAX) };

static bool check_port(json_t *port, const struct path *at, const struct reader *reader)
{
    return shape_check(json_is_string(port) ? &dns_label_shape : &port_number, port, at, reader);
}

static const struct shape port_or_name = { .type = SHAPE_ANY, .check = check_port };

static const struct shape variable_name = {
    .type = SHAPE_STRING,
    .valid = is_variable_name,
    .description = "a variable's name (printable ASCII without '=')",
};

static const struct shape key_selector = {
    MEMBERS(MUST(name, &text_shape), MUST(key, &text_shape), MAY(optional, &boolean_shape)),
};

/* This `optional` alone has a server default, of false. */
static const struct shape file_key_selector = {
    MEMBERS(MUST(volumeName, &dns_label_shape), MUST(path, &path_shape), MUST(key, &text_shape),
            MAY(optional, &flag_shape)),
};

static const struct shape variable_source = {
    MEMBERS(EITHER(fieldRef, &field_selector_shape),
            EITHER(resourceFieldRef, &resource_selector_shape),
            EITHER(configMapKeyRef, &key_selector), EITHER(secretKeyRef, &key_selector),
            EITHER(fileKeyRef, &file_key_selector)),
};

static const struct shape variable = {
    MEMBERS(MUST(name, &variable_name), MAY(value, &text_shape), MAY(valueFrom, &variable_source)),
    .check = check_variable,
};

static const struct shape optional_reference = {
    MEMBERS(MUST(name, &text_shape), MAY(optional, &boolean_shape)),
};

static const struct shape variables_from = {
    MEMBERS(MAY(prefix, &variable_name), EITHER(configMapRef, &optional_reference),
            EITHER(secretRef, &optional_reference)),
};

static const struct shape mount = {
    MEMBERS(MUST(name, &dns_label_shape), MUST(mountPath, &path_shape), MAY(readOnly, &flag_shape),
            MAY(subPath, &text_shape), MAY(subPathExpr, &text_shape),
            MAY(mountPropagation, ONE_OF("None", "HostToContainer", "Bidirectional")),
            MAY(recursiveReadOnly, ONE_OF("Disabled", "IfPossible", "Enabled"))),
    .check = check_mount,
};

static const struct shape device = {
    MEMBERS(MUST(name, &dns_label_shape), MUST(devicePath, &path_shape)),
};

static const struct shape resources = {
    MEMBERS(MAY(limits, &compute_resources_shape), MAY(requests, &compute_resources_shape),
            MAY(claims, LIST_OF(OBJECT(MUST(name, &dns_label_shape), MAY(request, &text_shape))))),
};

static const struct shape port = {
    MEMBERS(MAY(name, &dns_label_shape), MUST(containerPort, &port_number),
            MAY(hostPort, SHAPE(RANGE(0, UINT16_MAX))), MAY(hostIP, &text_shape),
            MAY(protocol, SHAPE(CHOICES("TCP", "UDP", "SCTP"), .default_text = "TCP"))),
};

static const struct shape exec_action = { MEMBERS(MUST(command, &texts_shape)) };

static const struct shape http_header = {
    MEMBERS(MUST(name, &text_shape), MUST(value, &exact_text_shape)),
};

static const struct shape http_action = {
    MEMBERS(MAY(path, TEXT_OR("/")), MUST(port, &port_or_name), MAY(host, &text_shape),
            MAY(scheme, SHAPE(CHOICES("HTTP", "HTTPS"), .default_text = "HTTP")),
            MAY(httpHeaders, LIST_OF(&http_header))),
};

static const struct shape tcp_action = { MEMBERS(MUST(port, &port_or_name),
                                                 MAY(host, &text_shape)) };

#define COUNT_OR(number) SHAPE(RANGE(0, INT32_MAX), .default_number = (number))

static const struct shape probe = {
    MEMBERS(EITHER(exec, &exec_action), EITHER(httpGet, &http_action),
            EITHER(tcpSocket, &tcp_action),
            EITHER(grpc, OBJECT(MUST(port, &port_number), MAY(service, &text_shape))),
            MAY(initialDelaySeconds, &int32_shape), MAY(timeoutSeconds, COUNT_OR(1)),
            MAY(periodSeconds, COUNT_OR(10)), MAY(successThreshold, COUNT_OR(1)),
            MAY(failureThreshold, COUNT_OR(3)), MAY(terminationGracePeriodSeconds, &int64_shape)),
};

static const struct shape hook = {
    MEMBERS(EITHER(exec, &exec_action), EITHER(httpGet, &http_action),
            EITHER(tcpSocket, &tcp_action), EITHER(sleep, OBJECT(MUST(seconds, &int64_shape)))),
};

static const struct shape lifecycle = {
    MEMBERS(MAY(postStart, &hook), MAY(preStop, &hook), MAY(stopSignal, &text_shape)),
};

static const struct shape resize_policy = {
    MEMBERS(MUST(resourceName, &text_shape),
            MUST(restartPolicy, ONE_OF("NotRequired", "RestartContainer"))),
};

static const struct shape exit_codes = {
    MEMBERS(MUST(operator, ONE_OF("In", "NotIn")),
            MAY(values, LIST_OF(SHAPE(RANGE(INT32_MIN, INT32_MAX), .zero_is_value = true)))),
};

static const struct shape restart_rule = {
    MEMBERS(MUST(action, &text_shape), MUST(exitCodes, &exit_codes)),
};

static const struct shape message_policy = {
    CHOICES("File", "FallbackToLogsOnError"),
    .default_text = "File",
};

const struct shape container_shape = {
    MEMBERS(MUST(name, &dns_label_shape), MAY(image, &text_shape), MAY(env, LIST_OF(&variable)),
            MAY(volumeMounts, LIST_OF(&mount)), MAY(envFrom, LIST_OF(&variables_from)),
            MAY(resources, &resources), MAY(securityContext, &container_security_shape),
            MAY(command, &texts_shape), MAY(args, &texts_shape), MAY(workingDir, &text_shape),
            MAY(imagePullPolicy, &pull_policy_shape),
            MAY(restartPolicy, ONE_OF("Always", "OnFailure", "Never")),
            MAY(restartPolicyRules, LIST_OF(&restart_rule)), MAY(ports, LIST_OF(&port)),
            MAY(resizePolicy, LIST_OF(&resize_policy)), MAY(volumeDevices, LIST_OF(&device)),
            MAY(livenessProbe, &probe), MAY(readinessProbe, &probe), MAY(startupProbe, &probe),
            MAY(lifecycle, &lifecycle),
            MAY(terminationMessagePath, TEXT_OR("/dev/termination-log")),
            MAY(terminationMessagePolicy, &message_policy), MAY(stdin, &flag_shape),
            MAY(stdinOnce, &flag_shape), MAY(tty, &flag_shape)),
};
