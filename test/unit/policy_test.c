#include "json/tree.h"
#include "policy/document_shapes.h"
#include "policy/documents.h"
#include "policy/fields.h"
#include "policy/policy.h"
#include "policy/unknown_member.h"
#include "support/faults.h"
#include "support/suite.h"

#include <string.h>

#define API "apiVersion: trainhook.io/v1alpha1\n"
#define CLUSTER API "kind: ClusterTrainingPolicy\nmetadata: {name: p}\n"
#define SPEC(text) CLUSTER "spec: " text
#define CLAIM_SPEC "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}"

static struct list load(const char *text, struct faults *faults)
{
    struct list documents = { 0 };
    struct list policies = { 0 };
    ck_assert(yaml_read((struct span){ text, strlen(text) }, "test", &documents, faults));
    bool good = policies_read(&documents, &policies, faults);
    ck_assert_int_eq(good, !faults_refuse(faults));
    return policies;
}

static const struct policy *load_one(const char *text)
{
    struct faults faults = { 0 };
    struct list policies = load(text, &faults);
    assert_refusals(&faults, "");
    ck_assert_uint_eq(policies.count, 1);
    return policies.items[0];
}

/* clang-format off */
static const struct {
    const char *yaml, *faults;
} faulty[] = {
    { "apiVersion: v1\nkind: ConfigMap\ndata: {}",
      "test:1: not a policy: apiVersion is 'v1' and kind is 'ConfigMap'; expected "
      "trainhook.io/v1alpha1 and ClusterTrainingPolicy or TrainingPolicy" },
    { API "kind: ClusterTrainingPolicy", "test:1: metadata: is required" },
    { API "kind: ClusterTrainingPolicy\nmetadata: {labels: {}}", "test:3: metadata.name: is required" },
    { API "kind: TrainingPolicy\nmetadata: {name: p}",
      "test:3: metadata.namespace: is required in a TrainingPolicy" },
    { API "kind: ClusterTrainingPolicy\nmetadata: {name: p, namespace: a}",
      "test:3: metadata.namespace: a ClusterTrainingPolicy has none; use match.namespaces or a TrainingPolicy" },
    { CLUSTER "---\n" CLUSTER,
      "test:7: metadata.name: ClusterTrainingPolicy p is already defined at test:3" },
    { SPEC("[{priority: 1}]"), "test:4: spec: must be an object, not a list; remove the '- '" },
    { SPEC("\n  default: []\n  onViolation: Audit\n  enforced:\n  - hostIPC: 1\n  priority: '1'"),
      "test:5: spec.default: unknown field; did you mean 'defaults'?\n"
      "test:6: spec.onViolation: 'Audit' is not one of Deny, Warn\n"
      "test:9: spec.priority: must be a whole number, not a string; remove the quotes\n"
      "test:8: spec.enforced[0].hostIPC: must be true or false, not a number" },
    { SPEC("{match: {kinds: [PytorchJob]}}"),
      "test:4: spec.match.kinds[0]: 'PytorchJob' is unknown; did you mean 'PyTorchJob'?" },
    { SPEC("{match: {kinds: [LeaderWorkerSetOrSimilar]}}"),
      "test:4: spec.match.kinds[0]: 'LeaderWorkerSetOrSimilar' is not one of PyTorchJob, XGBoostJob, "
      "TFJob, JAXJob, PaddleJob, MPIJob, TrainJob, JobSet, Job, RayJob, RayCluster, VolcanoJob" },
    { SPEC("{match: {namespaces: []}}"),
      "test:4: spec.match.namespaces: must not be empty; leave it out to match every job" },
    { SPEC("{match: {namespaces: ['team-[ab]', '']}}"),
      "test:4: spec.match.namespaces[0]: 'team-[ab]' is not a name, or a pattern of one with '*' for any characters\n"
      "test:4: spec.match.namespaces[1]: must not be empty" },
    { SPEC("{match: {selector: {matchExpressions: [{key: a, operator: In}, {key: a, operator: Exists, values: [b]}]}}}"),
      "test:4: spec.match.selector.matchExpressions[0].values: In needs at least one value\n"
      "test:4: spec.match.selector.matchExpressions[1].values: Exists takes no values" },
    { SPEC("{rules: {forbiddenVolumeTypes: [hostpath], maxPod: 1, maxClaimSize: 2TB}}"),
      "test:4: spec.rules.forbiddenVolumeTypes[0]: 'hostpath' is unknown; did you mean 'hostPath'?\n"
      "test:4: spec.rules.maxPod: unknown field; did you mean 'maxPods'?\n"
      "test:4: spec.rules.maxClaimSize: '2TB' is not a quantity such as 2, 500m or 16Gi" },
    { SPEC("{defaults: {hostIPC: true}}"),
      "test:4: spec.defaults: must be a list, not an object; start each entry with '- '" },
};
/* clang-format on */

START_TEST(names_every_fault_with_its_line)
{
    struct faults faults = { 0 };
    load(faulty[_i].yaml, &faults);
    assert_refusals(&faults, faulty[_i].faults);
}
END_TEST

static const char full[] =
    API "kind: TrainingPolicy\n"
        "metadata: {name: gpu, namespace: team-a}\n"
        "spec:\n"
        "  priority: -5\n"
        "  onViolation: Warn\n"
        "  match: {kinds: [JobSet]}\n"
        "  defaults: [{hostIPC: true}, {schedulerName: s}]\n"
        "  enforced: [{priorityClassName: low}]\n"
        "  volumeClaimTemplates: [{metadata: {name: c}, " CLAIM_SPEC "}]\n"
        "  rules: {maxPods: 4, allowedStorageClasses: [''], maxClaimSize: null}\n";

static void check_full(const struct policy *policy)
{
    ck_assert_str_eq(policy->title, "TrainingPolicy team-a/gpu");
    ck_assert_int_eq(policy->priority, -5);
    ck_assert(policy->warn_only);
    ck_assert_uint_eq(policy->defaults.count, 2);
    ck_assert_str_eq(((struct override *)policy->defaults.items[1])->label, "defaults[1]");
    ck_assert_str_eq(((struct override *)policy->enforced.items[0])->label, "enforced[0]");
    ck_assert_str_eq(((struct claim_template *)policy->claim_templates.items[0])->name, "c");
    assert_json(policy->rules, "{'maxPods': 4, 'allowedStorageClasses': ['']}");
}

START_TEST(reads_back_what_it_pins)
{
    const struct policy *policy = load_one(full);
    check_full(policy);
    ck_assert_ptr_null(tree_get(parse(policy->pinned), "match"));

    struct faults faults = { 0 };
    const struct policy *again = policy_read_pinned(parse(policy->pinned), PLAN_VERSION,
                                                    &(struct reader){ &faults, "plan" });
    assert_refusals(&faults, "");
    check_full(again);
    ck_assert_str_eq(again->pinned, policy->pinned);
}
END_TEST

static const char *const bad_pins[] = {
    "null",
    "[]",
    "{}",
    "{'kind': 'TrainingPolicy', 'name': 'p'}",
    "{'kind': 'ClusterTrainingPolicy', 'name': 7, 'rules': {'maxPods': 1}}",
};

START_TEST(refuses_a_damaged_pin)
{
    struct faults faults = { 0 };
    ck_assert_ptr_null(
        policy_read_pinned(parse(bad_pins[_i]), PLAN_VERSION, &(struct reader){ &faults, "plan" }));
    ck_assert(faults_refuse(&faults));
}
END_TEST

START_TEST(server_fields_change_nothing)
{
    const struct policy *exported =
        load_one("apiVersion: v1\nkind: List\nitems:\n"
                 "- apiVersion: trainhook.io/v1alpha1\n"
                 "  kind: ClusterTrainingPolicy\n"
                 "  metadata: {name: p, uid: u, generation: 2, resourceVersion: '7', "
                 "creationTimestamp: null,\n"
                 "             annotations: {a: b}, managedFields: [{manager: kubectl}]}\n"
                 "  spec: {rules: {maxPods: 1}, priority: 1}\n"
                 "  status: {}\n");
    ck_assert_str_eq(exported->pinned,
                     load_one(SPEC("{priority: 1, rules: {maxPods: 1}}"))->pinned);
    assert_json(
        parse(exported->pinned),
        "{'kind': 'ClusterTrainingPolicy', 'name': 'p', 'priority': 1, 'rules': {'maxPods': 1}}");
}
END_TEST

START_TEST(a_policy_may_choose_a_volume)
{
    const struct policy *policy =
        load_one(SPEC("{volumeClaimTemplates: [{metadata: {name: c}, spec: {volumeName: pv, "
                      "accessModes: [ReadOnlyMany], resources: {requests: {storage: 1}}}}]}"));
    ck_assert_uint_eq(policy->claim_templates.count, 1);
    ck_assert_ptr_null(policy->rules);
}
END_TEST

/* clang-format off */
static const struct {
    const char *entry, *unknown;
} entries[] = {
    { "{targetJobs: [a], serviceAccount: a, metadata: {labels: {a: b}}, hostIPC: true}", NULL },
    { "{newer: null, metadata: null, volumes: [null], containers: null, targetJobs: null}", NULL },
    { "{volumes: [{name: a, newer: 1}], securityContext: {newer: {a: 1}, seLinuxOptions: 1}}", NULL },
    { "{initContainers: [{name: a, position: First, newer: 1, spec: 1, ports: [], command: 1}]}", NULL },
    { "{hostIPC: true, hostNetwork: true, newer: 1}", "newer" },
    { "{nodeName: a}", "nodeName" },
    { "{spec: {hostIPC: true}}", "spec" },
    { "{image: a}", "image" },
    { "{metadata: {labels: {}, finalizers: []}}", "metadata.finalizers" },
    { "{metadata: []}", "metadata" },
    { "{metadata: {labels: [a]}}", "metadata.labels" },
    { "{affinity: {podAffinity: {}, newer: {}}}", "affinity.newer" },
    { "{affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: {}}}}}",
      "affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms" },
    { "{affinity: {podAffinity: 1}}", "affinity.podAffinity" },
    { "{targetJobs: a}", "targetJobs" },
    { "{securityContext: 1}", "securityContext" },
    { "{tolerations: {key: a}}", "tolerations" },
    { "{volumes: [{name: a}, b]}", "volumes[1]" },
    { "{containers: {}}", "containers" },
    { "{containers: [a]}", "containers[0]" },
    { "{containers: [{}, {env: [a]}]}", "containers[1].env[0]" },
    { "{initContainers: [{resources: []}]}", "initContainers[0].resources" },
    { "[]", "." },
};
/* clang-format on */

START_TEST(names_what_an_unchecked_entry_would_lose)
{
    ck_assert_pstr_eq(override_unknown_member(parse_yaml(entries[_i].entry)->value),
                      entries[_i].unknown);
}
END_TEST

/* With every member, and with empty lists. */
static json_t *sample(const struct shape *shape)
{
    if (shape->type == SHAPE_LIST)
        return json_array();
    json_t *object = json_object();
    struct list names =
        shape->type == SHAPE_OBJECT ? shape_member_names(shape, false) : (struct list){ 0 };
    list_each (const char, name, &names)
        json_object_set(object, name, sample(shape_inside(shape, name)));
    return object;
}

/* A newer schema may add a member between the rows, such as one of affinity. */
START_TEST(whatever_the_loader_takes_has_a_row)
{
    json_t *values = sample(overrides_shape.item);
    for (const char *const *own = KEYS("name", "when", "job"); *own; own++)
        json_object_del(values, *own);
    ck_assert_pstr_eq(override_unknown_member(values), NULL);
}
END_TEST

START_TEST(every_row_is_in_the_schema)
{
    const struct shape *shape = _i < FIRST_CONTAINER_FIELD ? &pod_template_shape : &container_shape;
    for (const char *const *key = fields[_i].path; *key; key++)
        shape = shape_inside(shape, *key);
    ck_assert_msg(shape, "%s", field_name(&fields[_i]));
}
END_TEST

/* Without a row, a list would be one value. */
START_TEST(every_list_with_merge_keys_has_a_row)
{
    const struct shape *holder = _i ? &container_shape : &pod_spec_shape;
    for (const struct member *member = holder->members; member->name; member++)
        if (member->shape->merge_keys && !text_ends_with(member->name, "ontainers"))
            ck_assert_msg(field_under(_i, _i ? KEYS(member->name) : KEYS("spec", member->name)),
                          "%s", member->name);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, names_what_an_unchecked_entry_would_lose, 0, COUNT_OF(entries));
    tcase_add_test(tests, whatever_the_loader_takes_has_a_row);
    tcase_add_loop_test(tests, every_row_is_in_the_schema, 0, FIRST_JOB_FIELD);
    tcase_add_loop_test(tests, every_list_with_merge_keys_has_a_row, 0, 2);
    tcase_add_loop_test(tests, names_every_fault_with_its_line, 0, COUNT_OF(faulty));
    tcase_add_test(tests, reads_back_what_it_pins);
    tcase_add_loop_test(tests, refuses_a_damaged_pin, 0, COUNT_OF(bad_pins));
    tcase_add_test(tests, server_fields_change_nothing);
    tcase_add_test(tests, a_policy_may_choose_a_volume);
}
