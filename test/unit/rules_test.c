/* How the rules count. Their messages are pinned by the golden cases. */
#include "base/arena.h"
#include "json/tree.h"
#include "policy/document_shapes.h"
#include "policy/documents.h"
#include "rules/rule.h"
#include "rules/rules.h"
#include "support/faults.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

#define JOB(spec) "{apiVersion: batch/v1, kind: Job, spec: {" spec "}}"
#define POD(spec) JOB("template: {spec: {" spec "}}")
#define KUBEFLOW(kind, spec) "{apiVersion: kubeflow.org/v1, kind: " kind ", spec: {" spec "}}"
#define JOBSET(spec) "{apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, spec: {" spec "}}"
#define REPLICATED(name, replicas, spec)                                                           \
    "{name: " name ", replicas: " replicas ", template: {spec: {" spec "}}}"
#define CPU(amount) "resources: {requests: {cpu: " amount "}}"
#define CLAIM(size)                                                                                \
    "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: " size "}}}"
#define EPHEMERAL(name, size)                                                                      \
    "{name: " name ", ephemeral: {volumeClaimTemplate: {" CLAIM(size) "}}}"

struct trial {
    struct job job;
    struct list policies, templates;
    struct faults faults;
};

static struct trial *prepare(const char *job, const char *rules, const char *templates)
{
    struct trial *trial = arena_make(struct trial);
    const struct reader reader = { &trial->faults, "test" };
    json_t *object = parse_yaml(job)->value;
    job_read(&trial->job, kind_find(tree_text(object, "apiVersion"), tree_text(object, "kind")),
             object, NULL, "default", &trial->faults);
    const char *policy = text_format("{kind: ClusterTrainingPolicy, name: p, rules: {%s}}", rules);
    list_add(&trial->policies,
             policy_read_pinned(parse_yaml(policy)->value, PLAN_VERSION, &reader));
    claim_templates_read(parse_yaml(text_format("[%s]", templates))->value,
                         (struct list_source){ "", PLAN_VERSION, true }, NULL, &reader,
                         &trial->templates);
    assert_refusals(&trial->faults, "");
    return trial;
}

static struct faults *judge(struct trial *trial)
{
    rules_judge(&trial->job, &trial->policies, &trial->templates, &trial->faults);
    return &trial->faults;
}

#define PODS "maxPods: %s"
#define CPUS "maxResources: {cpu: %s}"
#define STORAGE "maxTotalStorage: %s"
#define ELASTIC                                                                                    \
    KUBEFLOW("PyTorchJob", "elasticPolicy: {maxReplicas: 8}, pytorchReplicaSpecs: "                \
                           "{Master: {template: {}}, Worker: {replicas: 2, template: {}}}")
#define TWO_JOBS_OF_FIVE(pod)                                                                      \
    REPLICATED("a", "2", "completions: 5, parallelism: 3, template: {spec: {" pod "}}")

/* clang-format off */
static const struct {
    const char *rule, *total, *job, *templates;
} totals[] = {
    { PODS, "9", ELASTIC, "" },
    { PODS, "6", JOBSET("replicatedJobs: [" TWO_JOBS_OF_FIVE("") "]"), "" },
    { CPUS, "3", JOBSET("replicatedJobs: [" TWO_JOBS_OF_FIVE("containers: [{name: a, " CPU("500m") "}]") "]"), "" },
    { CPUS, "3", POD("containers: [{name: a, resources: {limits: {cpu: 2}}}, {name: b, resources: {requests: {cpu: 1}, limits: {cpu: 9}}}]"), "" },
    { CPUS, "5", POD("initContainers: [{name: a, " CPU("5") "}, {name: b, " CPU("4") "}], containers: [{name: c, " CPU("1") "}]"), "" },
    { CPUS, "7", POD("initContainers: [{name: a, restartPolicy: Always, " CPU("2") "}, {name: b, " CPU("5") "}], containers: [{name: c, " CPU("1") "}]"), "" },
    { CPUS, "5", POD("initContainers: [{name: a, " CPU("5") "}, {name: b, restartPolicy: Always, " CPU("2") "}], containers: [{name: c, " CPU("1") "}]"), "" },
    { CPUS, "6", POD("initContainers: [{name: a, " CPU("5") "}, {name: b, restartPolicy: Always, " CPU("2") "}], containers: [{name: c, " CPU("4") "}]"), "" },
    { CPUS, "1250m", POD("overhead: {cpu: 250m}, containers: [{name: a, " CPU("1") "}]"), "" },
    { CPUS, "4", POD(CPU("4") ", containers: [{name: a, " CPU("1") "}]"), "" },
    { CPUS, "8", POD("resources: {limits: {cpu: 8}}, containers: [{name: a}]"), "" },
    { CPUS, "1", POD("resources: {limits: {cpu: 8}}, containers: [{name: a, " CPU("1") "}]"), "" },
    { STORAGE, "9Gi", ELASTIC, "{metadata: {name: c}, " CLAIM("1Gi") "}" },
    { STORAGE, "1Gi", ELASTIC, "{metadata: {name: c}, targetJobs: [master], " CLAIM("1Gi") "}" },
    { STORAGE, "1Gi", ELASTIC, "{metadata: {name: c}, scope: Job, " CLAIM("1Gi") "}" },
    { STORAGE, "10Gi", JOBSET("replicatedJobs: [" TWO_JOBS_OF_FIVE("") "]"), "{metadata: {name: c}, " CLAIM("1Gi") "}" },
    { STORAGE, "30Gi", JOBSET("replicatedJobs: [" TWO_JOBS_OF_FIVE("volumes: [" EPHEMERAL("c", "1Gi") ", " EPHEMERAL("own", "2Gi") "]") "]"),
      "{metadata: {name: c}, scope: Pod, " CLAIM("1Gi") "}" },
    { STORAGE, "3Gi", JOBSET("replicatedJobs: [" TWO_JOBS_OF_FIVE("") "], volumeClaimPolicies: [{templates: [{" CLAIM("3Gi") "}]}]"), "" },
};

static const struct {
    const char *job;
    size_t longest;
} names[] = {
    { POD(""), 63 },
    { JOB("completionMode: Indexed, completions: 10, template: {}"), 61 },
    { JOB("completionMode: Indexed, completions: 11, template: {}"), 60 },
    { KUBEFLOW("TFJob", "tfReplicaSpecs: {PS: {template: {}}, Evaluator: {replicas: 0, template: {}}}"), 58 },
    { KUBEFLOW("PyTorchJob", "elasticPolicy: {maxReplicas: 101}, pytorchReplicaSpecs: {Worker: {template: {}}}"), 52 },
    { KUBEFLOW("MPIJob", "mpiReplicaSpecs: {Launcher: {template: {}}}"), 54 },
    { JOBSET("replicatedJobs: [" REPLICATED("a", "11", "completions: 10, template: {}") "]"), 50 },
    { JOBSET("replicatedJobs: [" REPLICATED("a", "10", "completionMode: NonIndexed, template: {}") "]"), 59 },
    { JOBSET("replicatedJobs: [" REPLICATED("a", "0", "template: {}") "], "
             "volumeClaimPolicies: [{templates: [{metadata: {name: data}}]}]"), 58 },
};

static const struct {
    const char *rules, *job;
    size_t faults;
} verdicts[] = {
    { "allowedImages: []", POD("containers: [{name: a, image: a}]"), 1 },
    { "allowedImages: ['a*']", POD("containers: [{name: a}], initContainers: [{name: b, image: b}], volumes: [{image: {reference: c}}]"), 3 },
    { "allowedServiceAccounts: [default]", POD("serviceAccountName: ''"), 0 },
    { "allowedServiceAccounts: [default]", POD("serviceAccount: admin"), 1 },
    { "allowedServiceAccounts: ['train-*']", POD("serviceAccountName: train-a, serviceAccount: admin"), 0 },
    { "forbiddenVolumeTypes: [emptyDir]", POD("volumes: [{name: a}, {name: b, newSource: {}}]"), 1 },
    { "requiredLimits: [memory, example.com/a]", POD("containers: [{name: a, resources: {limits: {memory: 0, example.com/a: 0}}}]"), 1 },
    { "allowedStorageClasses: ['*']", POD("volumes: [" EPHEMERAL("a", "1") "]"), 1 },
    { "allowedStorageClasses: ['']", POD("volumes: [" EPHEMERAL("a", "1") "]"), 0 },
    { "maxPods: 0", POD(""), 1 },
    { "maxResources: {cpu: 1}", POD("containers: [{name: a, " CPU("2") "}, {name: b, " CPU("-2") "}]"), 2 },
    { "", POD("overhead: {cpu: x}, " CPU("'1e0001'") ", volumes: [" EPHEMERAL("a", "-1") "]"), 3 },
    { "maxResources: {cpu: 7Ei}, maxTotalStorage: 7Ei",
      JOBSET("replicatedJobs: [" REPLICATED("a", "2147483647", "parallelism: 2147483647, template: {spec: {"
             "containers: [{name: a, " CPU("7Ei") "}], volumes: [" EPHEMERAL("a", "7Ei") "]}}") "]"), 2 },
};
/* clang-format on */

START_TEST(a_total_passes_at_its_limit_and_is_reported_above_it)
{
    assert_refusals(judge(prepare(totals[_i].job, text_format(totals[_i].rule, totals[_i].total),
                                  totals[_i].templates)),
                    "");

    struct faults *faults =
        judge(prepare(totals[_i].job, text_format(totals[_i].rule, "0"), totals[_i].templates));
    ck_assert_uint_eq(faults->refusals.count, 1);
    const struct fault *fault = faults->refusals.items[0];
    ck_assert_str_eq(quantity_text(*fault->amount), totals[_i].total);
    ck_assert_str_eq(fault->policy, "ClusterTrainingPolicy p");
}
END_TEST

START_TEST(a_name_passes_at_its_limit_and_not_past_it)
{
    for (size_t extra = 0; extra <= 1; extra++) {
        struct trial *trial = prepare(names[_i].job, "", "");
        trial->job.name_length = names[_i].longest + extra;
        ck_assert_uint_eq(judge(trial)->refusals.count, extra);
    }
}
END_TEST

START_TEST(finds_each_fault)
{
    struct faults *faults = judge(prepare(verdicts[_i].job, verdicts[_i].rules, ""));
    ck_assert_msg(faults->refusals.count == verdicts[_i].faults, "%s",
                  fault_lines(&faults->refusals));
}
END_TEST

static struct faults *judge_pods(int count)
{
    return judge(prepare(
        text_format(
            JOB("parallelism: %d, template: {spec: {containers: [{name: a, " CPU("1") "}]}}"),
            count),
        "maxPods: 2, maxResources: {cpu: 2}", ""));
}

START_TEST(an_update_may_lower_a_total_but_not_raise_it)
{
    struct faults faults = { 0 };
    faults_add_new(&faults, judge_pods(4), judge_pods(5));
    assert_refusals(&faults, "");
    faults_add_new(&faults, judge_pods(6), judge_pods(5));
    ck_assert_uint_eq(faults.refusals.count, 2);
}
END_TEST

static struct faults *judge_image(const char *end)
{
    const char *job = text_format(POD("containers: [{name: a, image: %0300d-%s}]"), 0, end);
    return judge(prepare(job, "allowedImages: [good]", ""));
}

START_TEST(a_fault_has_its_code_role_field_and_source)
{
    const struct fault *fault = judge_image("a")->refusals.items[0];
    ck_assert_str_eq(fault->code, "allowedImages");
    ck_assert_str_eq(fault->role, "job");
    ck_assert_str_eq(fault->field, "containers[a].image");
    ck_assert_str_eq(fault->source, "ClusterTrainingPolicy p");
}
END_TEST

START_TEST(an_update_may_keep_a_fault_but_not_swap_it_for_one_that_reads_the_same)
{
    struct faults faults = { 0 };
    faults_add_new(&faults, judge_image("a"), judge_image("a"));
    assert_refusals(&faults, "");
    faults_add_new(&faults, judge_image("b"), judge_image("a"));
    ck_assert_str_eq(fault_lines(&faults.refusals), fault_lines(&judge_image("a")->refusals));
}
END_TEST

static const struct {
    const char *path;
    bool same;
} spellings[] = {
    { "/etc/ca/", true },     { "/etc//ca", true },     { "/etc/ca/.", true },
    { "//etc/./ca//", true }, { "/etc/x/../ca", true }, { "etc/ca", true },
    { "/../etc/ca", true },   { "/etc/.ca", false },    { "/etc/ca/..", false },
    { "/etc/ca.", false },    { "/etc/ca/x", false },
};

START_TEST(two_spellings_of_a_mount_path_are_one_path)
{
    const char *job = text_format(POD("volumes: [{name: a}, {name: b}], containers: [{name: c, "
                                      "volumeMounts: [{name: a, mountPath: /etc/ca}, "
                                      "{name: b, mountPath: '%s'}]}]"),
                                  spellings[_i].path);
    const char *refusal = text_format(
        "job: containers[c].volumeMounts[%s]: both 'a' and 'b' are mounted at this path",
        spellings[_i].path);
    assert_refusals(judge(prepare(job, "", "")), spellings[_i].same ? refusal : "");
}
END_TEST

#define EVERY_RULE                                                                                 \
    "allowedImages: ['a*'], allowedServiceAccounts: [default], forbiddenVolumeTypes: [hostPath], " \
    "requiredLabels: [], requiredLimits: [cpu], maxPods: 1, maxResources: {cpu: 1}, "              \
    "allowedStorageClasses: [''], maxClaimSize: 1, maxTotalStorage: 2"

START_TEST(a_job_that_is_at_every_limit_passes)
{
    struct trial *trial =
        prepare(POD("volumes: [" EPHEMERAL(
                    "v", "1") "], containers: [{name: a, image: a, "
                              "volumeMounts: [{name: v, mountPath: /v/}], resources: {requests: "
                              "{cpu: 0.5}, limits: {cpu: 1}}}]"),
                EVERY_RULE, "{metadata: {name: c}, " CLAIM("1") "}");
    assert_refusals(judge(trial), "");
}
END_TEST

START_TEST(takes_a_template_of_any_structure)
{
    static const char *const templates[] = {
        "7",
        "{'spec': {'containers': {}, 'volumes': 7, 'overhead': [], 'serviceAccountName': 7}}",
        "{'spec': {'containers': [7, {'name': 7, 'image': [], 'volumeMounts': [7, {'name': {}}], "
        "'resources': {'limits': 7, 'requests': {'cpu': {}}}}], "
        "'volumes': [null, {'ephemeral': {'volumeClaimTemplate': 7}, 'hostPath': 7}]}}",
    };
    static const size_t expected[] = { 0, 0, 6 };
    struct trial *trial = prepare(POD(""), EVERY_RULE, "");
    ((struct role *)trial->job.roles.items[0])->template = parse(templates[_i]);
    ck_assert_msg(judge(trial)->refusals.count == expected[_i], "%s",
                  fault_lines(&trial->faults.refusals));
}
END_TEST

START_TEST(the_loader_and_the_table_know_the_same_rules)
{
    struct list judged = { 0 };
    for (const struct rule *const *rule = policy_rules; *rule; rule++)
        list_add(&judged, (*rule)->name);
    list_add(&judged, "trustClusterPolicies"); /* which only bears on the others */
    struct list loaded = shape_member_names(&rules_shape, false);
    ck_assert_str_eq(text_listing(&judged), text_listing(&loaded));
}
END_TEST

static const char *case_file(const struct rule *rule, const char *name)
{
    const char *path = text_format("test/cases/rule-%s-%s", rule->name, name);
    FILE *file = fopen(path, "r");
    ck_assert_msg(file, "%s is missing", path);
    char *text = arena_alloc(BUFSIZ + 1);
    ck_assert_uint_gt(fread(text, 1, BUFSIZ, file), 0);
    fclose(file);
    return text;
}

START_TEST(every_rule_has_an_allowed_and_a_refused_case)
{
    for (const struct rule *const *check = built_in_checks; *check; check++) {
        case_file(*check, "allowed/expected.yaml");
        case_file(*check, "refused/refusal.txt");
    }
    for (const struct rule *const *rule = policy_rules; *rule; rule++) {
        case_file(*rule, "allowed/expected.yaml");
        ck_assert_ptr_nonnull(strstr(case_file(*rule, "allowed/policies.yaml"), (*rule)->name));
        ck_assert_ptr_nonnull(strstr(case_file(*rule, "refused/refusal.txt"), (*rule)->name));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_total_passes_at_its_limit_and_is_reported_above_it, 0,
                        COUNT_OF(totals));
    tcase_add_loop_test(tests, a_name_passes_at_its_limit_and_not_past_it, 0, COUNT_OF(names));
    tcase_add_loop_test(tests, finds_each_fault, 0, COUNT_OF(verdicts));
    tcase_add_test(tests, an_update_may_lower_a_total_but_not_raise_it);
    tcase_add_test(tests, a_fault_has_its_code_role_field_and_source);
    tcase_add_test(tests, an_update_may_keep_a_fault_but_not_swap_it_for_one_that_reads_the_same);
    tcase_add_loop_test(tests, two_spellings_of_a_mount_path_are_one_path, 0, COUNT_OF(spellings));
    tcase_add_test(tests, a_job_that_is_at_every_limit_passes);
    tcase_add_loop_test(tests, takes_a_template_of_any_structure, 0, 3);
    tcase_add_test(tests, the_loader_and_the_table_know_the_same_rules);
    tcase_add_test(tests, every_rule_has_an_allowed_and_a_refused_case);
}
