#include "base/syntax.h"
#include "json/tree.h"
#include "schema/shapes.h"
#include "support/faults.h"
#include "support/suite.h"

#define POD &pod_spec_shape
#define CONTAINER &container_shape
#define VOLUME &volume_shape
#define CLAIM &claim_spec_shape

/* clang-format off */
static const struct {
    const struct shape *shape;
    const char *yaml, *faults;
} checks[] = {
    { CONTAINER, "{name: a, image: null, creationTimestamp: null}", "" },
    { CONTAINER, "{name: a, env: [{name: A, value:INFO}]}",
      "test: env[0].value:INFO: unknown field; put a space after the colon" },
    { CONTAINER, "{name: a, env: [{name: A, value: eth0,eth1}]}",
      "test: env[0].eth1: unknown field; if it ends a value that has a comma, quote that value" },
    { CONTAINER, "{name: a, env: [{name: A, value: \"x\\0y\"}], args: ['']}", "" },
    { CONTAINER, "{image: a}", "test: name: is required" },
    { CONTAINER, "{nmae: a}", "test: nmae: unknown field; did you mean 'name'?" },
    { CONTAINER, "{name: \"a\\0\"}", "test: name: must not contain a NUL character" },
    { CONTAINER, "{name: a, env: [{name: A, value: 1}]}",
      "test: env[0].value: must be a string, not a number; put it in quotes" },
    { CONTAINER, "{name: a, env: [{name: A, value: yes}]}",
      "test: env[0].value: must be a string, not a boolean; put it in quotes (YAML reads yes, no, "
      "on and off as booleans too)" },
    { CONTAINER, "{name: a, env: {name: A}}",
      "test: env: must be a list, not an object; start each entry with '- '" },
    { CONTAINER, "{name: a, resources: [{limits: {}}]}",
      "test: resources: must be an object, not a list; remove the '- '" },
    { CONTAINER, "{name: a, env: [null]}", "test: env[0]: must not be empty" },
    { CONTAINER, "{name: a, env: [{name: A=B}]}",
      "test: env[0].name: 'A=B' is not a variable's name (printable ASCII without '=')" },
    { CONTAINER, "{name: a, env: [{name: A, value: x, valueFrom: {fieldRef: {fieldPath: p}}}]}",
      "test: env[0]: has both value and valueFrom; keep one" },
    { CONTAINER, "{name: a, env: [{name: A, value: '', valueFrom: {fieldRef: {fieldPath: p}}}]}", "" },
    { CONTAINER, "{name: a, envFrom: [{prefix: A}]}",
      "test: envFrom[0]: needs one of configMapRef, secretRef" },
    { CONTAINER, "{name: a, volumeMounts: [{name: v, mountPath: /v, subPath: a, subPathExpr: b}]}",
      "test: volumeMounts[0]: has both subPath and subPathExpr; keep one" },
    { CONTAINER, "{name: a, volumeMounts: [{name: v, mountPath: '', readOnly: 'true'}]}",
      "test: volumeMounts[0].readOnly: must be true or false, not a string; remove the quotes\n"
      "test: volumeMounts[0].mountPath: is required" },
    { CONTAINER, "{name: a, resources: {limits: {memory: 16GB, cpu: -1}}}",
      "test: resources.limits.memory: '16GB' is not a quantity such as 2, 500m or 16Gi\n"
      "test: resources.limits.cpu: must not be negative" },
    { CONTAINER, "{name: a, imagePullPolicy: always}",
      "test: imagePullPolicy: 'always' is not one of Always, IfNotPresent, Never" },
    { CONTAINER, "{name: a, startupProbe: {tcpSocket: {port: http}, periodSeconds: 2147483648}}",
      "test: startupProbe.periodSeconds: must be from 0 to 2147483647, not 2147483648" },
    { CONTAINER, "{name: a, startupProbe: {httpGet: {port: 65536}}}",
      "test: startupProbe.httpGet.port: must be from 1 to 65535, not 65536" },
    { CONTAINER, "{name: a, securityContext: {runAsUser: 1.5}}",
      "test: securityContext.runAsUser: must be a whole number, not a decimal number" },
    { CONTAINER, "{name: a, securityContext: {seccompProfile: {type: Localhost}}}",
      "test: securityContext.seccompProfile.localhostProfile: is needed with type Localhost, and "
      "allowed only then" },
    { VOLUME, "{name: v, emptyDir: {}}", "" },
    { VOLUME, "{name: v, emptyDir: null}", "test: needs a source, such as 'emptyDir: {}'" },
    { VOLUME, "{name: v, emptyDir: {}, hostPath: {path: /}}",
      "test: has both emptyDir and hostPath; keep one" },
    { VOLUME, "{name: v, secret: {secretName: s, defaultMode: 644}}",
      "test: secret.defaultMode: must be from 0 to 511, not 644" },
    { VOLUME, "{name: v, nfs: {server: s, path: /, somethingElseEntirely: 1}}",
      "test: nfs.somethingElseEntirely: unknown field; the fields here are server, path, readOnly" },
    { CLAIM, "{accessModes: []}",
      "test: accessModes: is required\ntest: resources.requests.storage: is required" },
    { CLAIM, "{accessModes: [ReadWriteOnce], resources: {requests: {storage: 0}}}",
      "test: resources.requests.storage: must be more than 0" },
    { POD, "{tolerations: [{operator: Exists}, {key: a, effect: ''}], nodeSelector: {a: ''}}", "" },
    /* These two are newer than Kubernetes 1.34. */
    { POD, "{tolerations: [{key: a, operator: Lt, value: '1'}, {key: a, operator: Gt, value: '1'}]}", "" },
    { VOLUME, "{name: v, projected: {sources: [{podCertificate: {signerName: s, keyType: k, "
              "userAnnotations: {a/b: c}}}]}}", "" },
    { POD, "{tolerations: [{value: a}, {operator: Exists, value: a}, {key: a, tolerationSeconds: 1}]}",
      "test: tolerations[0]: needs a key, or operator Exists to tolerate every taint\n"
      "test: tolerations[1].value: must be empty with operator Exists\n"
      "test: tolerations[2].tolerationSeconds: needs effect NoExecute" },
    { POD, "{affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: "
           "[{weight: 1, preference: {matchFields: [{key: a, operator: Gt}]}}]}}}",
      "test: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].preference."
      "matchFields[0].values: Gt needs exactly one value" },
};

#define EPHEMERAL(claim) "{'ephemeral': {'volumeClaimTemplate': " claim "}}"
#define POD_TERM(term) \
    "{'affinity': {'podAffinity': {'requiredDuringSchedulingIgnoredDuringExecution': [" term "]}}}"

static const struct comparison {
    const struct shape *shape;
    const char *a, *b;
} same[] = {
    { CONTAINER, "{'resources': {'limits': {'memory': '1Gi', 'cpu': 1}}}",
                 "{'resources': {'limits': {'cpu': '1000m', 'memory': '1024Mi'}, 'requests': {}}}" },
    { CONTAINER, "{'resources': {'limits': {'cpu': '100u'}}}", "{'resources': {'limits': {'cpu': '1m'}}}" },
    { CONTAINER, "{'env': [{'name': 'A', 'value': ''}]}", "{'env': [{'name': 'A'}]}" },
    { CONTAINER, "{'env': [{'valueFrom': {'fieldRef': {'fieldPath': 'p', 'apiVersion': 'v1'}}}]}",
                 "{'env': [{'valueFrom': {'fieldRef': {'fieldPath': 'p'}}}]}" },
    { CONTAINER, "{'env': [{'valueFrom': {'resourceFieldRef': {'resource': 'r', 'divisor': '0'}}}]}",
                 "{'env': [{'valueFrom': {'resourceFieldRef': {'resource': 'r'}}}]}" },
    { CONTAINER, "{'envFrom': [{'secretRef': {'name': '', 'optional': true}}]}",
                 "{'envFrom': [{'secretRef': {'optional': true}}]}" },
    { CONTAINER, "{'env': [], 'args': null, 'securityContext': {'capabilities': {'add': []}}, 'tty': false, "
                 "'terminationMessagePath': '/dev/termination-log', 'terminationMessagePolicy': 'File'}", "null" },
    { CONTAINER, "{'volumeMounts': [{'name': 'v', 'readOnly': false}]}", "{'volumeMounts': [{'name': 'v'}]}" },
    { CONTAINER, "{'ports': [{'containerPort': 1, 'protocol': 'TCP', 'hostPort': 0}]}", "{'ports': [{'containerPort': 1}]}" },
    { CONTAINER, "{'startupProbe': {'httpGet': {'port': 1, 'path': '/', 'scheme': 'HTTP'}, 'timeoutSeconds': 1, "
                 "'periodSeconds': 10, 'successThreshold': 1, 'failureThreshold': 3}}",
                 "{'startupProbe': {'httpGet': {'port': 1}, 'periodSeconds': 0}}" },
    { VOLUME, "{'name': 'v'}", "{'name': 'v', 'emptyDir': {'medium': ''}}" },
    { VOLUME, "{'configMap': {'name': 'c', 'defaultMode': 420}}", "{'configMap': {'name': 'c'}}" },
    { VOLUME, "{'image': {'reference': 'a:1/b', 'pullPolicy': 'Always'}}", "{'image': {'reference': 'a:1/b'}}" },
    { VOLUME, "{'image': {'reference': 'b@sha256:1', 'pullPolicy': 'IfNotPresent'}}", "{'image': {'reference': 'b@sha256:1'}}" },
    { VOLUME, "{'hostPath': {'path': '/', 'type': ''}}", "{'hostPath': {'path': '/'}}" },
    { VOLUME, "{'projected': {'sources': [{'serviceAccountToken': {'expirationSeconds': 3600}}]}}",
              "{'projected': {'sources': [{'serviceAccountToken': {}}], 'defaultMode': 420}}" },
    { VOLUME, EPHEMERAL("{'metadata': {'creationTimestamp': null}, 'spec': {'volumeName': 'a', 'volumeMode': 'Filesystem'}}"),
              EPHEMERAL("{'spec': {'volumeName': 'a'}}") },
    { POD, "{'tolerations': [{'key': 'a', 'operator': 'Equal'}]}", "{'tolerations': [{'key': 'a', 'operator': ''}]}" },
    { POD, "{'hostIPC': false, 'securityContext': {}}", "{}" },
    { NULL, "{'a': 1, 'b': 2}", "{'b': 2, 'a': 1}" },
}, different[] = {
    { CONTAINER, "{'resources': {'limits': {'memory': '1Gi'}}}", "{'resources': {'limits': {'memory': '1G'}}}" },
    { CONTAINER, "{'resources': {'limits': {'cpu': 0}}}", "{}" },
    { CONTAINER, "{'resources': {'limits': {'cpu': 'x'}}}", "{'resources': {'limits': {'cpu': 'y'}}}" },
    { CONTAINER, "{'env': [{'value': '1Gi'}]}", "{'env': [{'value': '1024Mi'}]}" },
    { CONTAINER, "{'env': [{'value': 'a\\u0000b'}]}", "{'env': [{'value': 'a\\u0000c'}]}" },
    { CONTAINER, "{'terminationMessagePolicy': 'File\\u0000'}", "{}" },
    { CONTAINER, "{'securityContext': {'allowPrivilegeEscalation': false}}", "{}" },
    { CONTAINER, "{'securityContext': {'runAsUser': 0}}", "{}" },
    { CONTAINER, "{'args': ['']}", "{}" },
    { CONTAINER, "{'args': ['a', 'b']}", "{'args': ['b', 'a']}" },
    { CONTAINER, "{'args': ['a']}", "{'args': ['a', 'a']}" },
    { CONTAINER, "{'imagePullPolicy': 'IfNotPresent'}", "{}" },
    { CONTAINER, "{'newField': false}", "{}" },
    { CONTAINER, "{'env': {}, 'resources': []}", "{}" },
    { VOLUME, "{'name': 'v', 'emptyDir': {}}", "{'name': 'v', 'downwardAPI': {}}" },
    { VOLUME, "{'name': 'v', 'newSource': {}}", "{'name': 'v', 'newSource': {}, 'emptyDir': {}}" },
    { VOLUME, "{'image': {'reference': 'a:1', 'pullPolicy': 'Always'}}", "{'image': {'reference': 'a:1'}}" },
    { VOLUME, "{'secret': {'defaultMode': 0}}", "{'secret': {}}" },
    { CLAIM, "{'storageClassName': ''}", "{}" },
    { POD, "{'nodeSelector': {'a': ''}}", "{}" },
    { POD, "{'schedulerName': 'default-scheduler'}", "{}" },
    { POD, "{'terminationGracePeriodSeconds': 30}", "{}" },
    { POD, "{'terminationGracePeriodSeconds': 0}", "{}" },
    { POD, POD_TERM("{'topologyKey': 'a', 'namespaceSelector': {}}"), POD_TERM("{'topologyKey': 'a'}") },
    { NULL, "{'a': ''}", "{}" },
};
/* clang-format on */

START_TEST(names_each_fault)
{
    struct faults faults = { 0 };
    bool good = shape_check(checks[_i].shape, parse_yaml(checks[_i].yaml)->value, NULL,
                            &(struct reader){ .faults = &faults, .origin = "test" });
    assert_refusals(&faults, checks[_i].faults);
    ck_assert_int_eq(good, !*checks[_i].faults);
}
END_TEST

START_TEST(a_flood_of_unknown_fields_is_reported_briefly)
{
    json_t *volume = json_object();
    for (int i = 0; i < 1000; i++)
        json_object_set(volume, text_format("k%d", i), json_true());
    struct faults faults = { 0 };
    shape_check(VOLUME, volume, NULL, &(struct reader){ .faults = &faults, .origin = "test" });
    ck_assert_uint_eq(faults.refusals.count, 1000);
    ck_assert_str_eq(((struct fault *)faults.refusals.items[999])->text,
                     "test: k999: unknown field");
}
END_TEST

static void compare(const struct comparison *pair, bool expected)
{
    json_t *a = parse(pair->a);
    json_t *b = parse(pair->b);
    ck_assert_int_eq(shape_equal(pair->shape, a, b), expected);
    ck_assert_int_eq(shape_equal(pair->shape, b, a), expected);
    ck_assert_int_eq(
        text_equal(shape_fingerprint(pair->shape, a), shape_fingerprint(pair->shape, b)), expected);
    assert_json(a, pair->a);
    assert_json(b, pair->b);
}

START_TEST(equates_spellings_of_one_value)
{
    compare(&same[_i], true);
}
END_TEST

START_TEST(tells_values_apart)
{
    compare(&different[_i], false);
}
END_TEST

START_TEST(a_member_knows_its_own_absence)
{
    ck_assert(shape_equal(shape_inside(POD, "hostIPC"), json_false(), NULL));
    ck_assert(!shape_equal(shape_inside(VOLUME, "emptyDir"), json_object(), NULL));
    ck_assert_ptr_eq(shape_inside(shape_inside(POD, "volumes"), NULL), VOLUME);
    ck_assert_ptr_null(shape_inside(POD, "nonsense"));
    ck_assert_ptr_null(shape_inside(POD, NULL));
    ck_assert_ptr_null(shape_inside(shape_inside(POD, "volumes"), "name"));
}
END_TEST

static bool are_one_item(const char *list, const char *a, const char *b)
{
    const struct shape *shape = shape_inside(CONTAINER, list);
    return text_equal(shape_item_id(shape, parse(a)), shape_item_id(shape, parse(b)));
}

START_TEST(items_are_known_by_their_merge_keys)
{
    ck_assert_str_eq(
        shape_item_id(shape_inside(CONTAINER, "env"), parse("{'name': 'A', 'value': 'b'}")), "A");
    ck_assert_ptr_null(shape_item_id(shape_inside(CONTAINER, "env"), parse("{'value': 'b'}")));
    ck_assert(are_one_item("ports", "{'containerPort': 1, 'name': 'a'}",
                           "{'containerPort': 1, 'protocol': 'TCP'}"));
    ck_assert(
        !are_one_item("ports", "{'containerPort': 1}", "{'containerPort': 1, 'protocol': 'UDP'}"));
    ck_assert(are_one_item("envFrom", "{'prefix': '', 'secretRef': {'name': 'a'}}",
                           "{'secretRef': {'name': 'a'}}"));
    ck_assert(
        !are_one_item("envFrom", "{'secretRef': {'name': 'a'}}", "{'secretRef': {'name': 'b'}}"));
}
END_TEST

START_TEST(tidies_a_copy)
{
    const char *text = "{'env': [{'name': 'A', 'value': null}], 'args': ['a'], "
                       "'resources': {'limits': {'cpu': 0.5, 'memory': '1024Mi', 'a': 1}}}";
    json_t *container = parse(text);
    json_t *tidy = shape_tidy(CONTAINER, container);
    assert_json(tidy, "{'env': [{'name': 'A'}], 'args': ['a'], "
                      "'resources': {'limits': {'cpu': '500m', 'memory': '1024Mi', 'a': 1}}}");
    assert_json(container, text);
    ck_assert_ptr_eq(shape_tidy(CONTAINER, tidy), tidy);
}
END_TEST

#define LETTERS_63 "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyzabcdefghijk"

static const struct {
    bool (*holds)(const char *);
    const char *good[5], *bad[8];
} syntaxes[] = {
    { is_dns_label,
      { "a", "0-a", LETTERS_63 },
      { "", "A", "-a", "a-", "a.b", "é", (LETTERS_63 "a") } },
    { is_dns_subdomain, { "a.b-c", (LETTERS_63 "a") }, { "", "a..b", "a.", "a-.b", "a_b" } },
    { is_label_key, { "A_b.c", "nvidia.com/gpu" }, { "", "/a", "a/", "a/b/c", "A.com/b", "a b" } },
    { is_label_value, { "", "A_b.c" }, { "a/b", "_a", (LETTERS_63 "a") } },
    { is_annotation_key, { "A.com/b" }, { "", "a:b" } },
    { is_variable_name, { "1 a.b" }, { "", "a=b", "a\n", "é" } },
};

START_TEST(knows_the_forms_of_names)
{
    for (const char *const *text = syntaxes[_i].good; *text; text++)
        ck_assert_msg(syntaxes[_i].holds(*text), "%s", *text);
    for (const char *const *text = syntaxes[_i].bad; *text; text++)
        ck_assert_msg(!syntaxes[_i].holds(*text), "%s", *text);
    ck_assert(!syntaxes[_i].holds(NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, names_each_fault, 0, COUNT_OF(checks));
    tcase_add_loop_test(tests, equates_spellings_of_one_value, 0, COUNT_OF(same));
    tcase_add_loop_test(tests, tells_values_apart, 0, COUNT_OF(different));
    tcase_add_test(tests, a_member_knows_its_own_absence);
    tcase_add_test(tests, a_flood_of_unknown_fields_is_reported_briefly);
    tcase_add_test(tests, items_are_known_by_their_merge_keys);
    tcase_add_test(tests, tidies_a_copy);
    tcase_add_loop_test(tests, knows_the_forms_of_names, 0, COUNT_OF(syntaxes));
}
