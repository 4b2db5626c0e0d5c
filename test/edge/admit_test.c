/* Requests that a real API server does not send on demand. */
#include "json/tree.h"
#include "support/suite.h"
#include "support/testbed.h"
#include "workload/names.h"

static struct testbed *with_defaults(void)
{
    json_t *policies =
        parse("[{'apiVersion':'trainhook.io/v1alpha1','kind':'ClusterTrainingPolicy',"
              "'metadata':{'name':'p'},'spec':{'defaults':[{'hostIPC':true,'nodeSelector':{'pool':'"
              "a'}}]}}]");
    return testbed_new(policies, NULL, &(struct faults){ 0 });
}

static json_t *pytorch_job(const char *worker)
{
    return parse(
        text_format("{'apiVersion':'kubeflow.org/v1','kind':'PyTorchJob','metadata':{'name':'j'},"
                    "'spec':{'pytorchReplicaSpecs':{'Worker':%s}}}",
                    worker));
}

#define WORKER "PyTorchJob: spec.pytorchReplicaSpecs.Worker"
#define SOUND_WORKER "{'template':{'spec':{'containers':[{'name':'pytorch','image':'i'}]}}}"

static const struct {
    const char *worker, *refusal;
} unsound[] = {
    { "{}", WORKER ".template: is required" },
    { "3", WORKER ": must be an object, not 3" },
    { "{'template':{'spec':{'nodeSelector':['a']}}}",
      WORKER ".template.spec.nodeSelector: must be an object, not [\"a\"]" },
    { "{'template':{'spec':{'containers':[{'name':'a','env':{}}]}}}",
      WORKER ".template.spec.containers[0].env: must be a list, not {}" },
    { "{'template':{'spec':{'containers':[{'image':'i'}]}}}",
      WORKER ".template.spec.containers[0].name: must be a name, not nothing" },
    { "{'template':{'spec':{'containers':[{'name':'a'},{'name':'a'}]}}}",
      WORKER ".template.spec.containers[1].name: \"a\" is taken by an earlier one" },
    { SOUND_WORKER ",'worker':" SOUND_WORKER,
      "PyTorchJob: spec.pytorchReplicaSpecs.worker: there is another role named worker" },
};

START_TEST(a_job_of_the_wrong_structure_is_refused_rather_than_overwritten)
{
    json_t *review = review_for(pytorch_job(unsound[_i].worker), NULL);
    ck_assert_pstr_eq(testbed_send(with_defaults(), ENDPOINT_MUTATE, review).refusal,
                      unsound[_i].refusal);
}
END_TEST

START_TEST(a_template_that_an_update_leaves_alone_does_not_get_a_lost_default_back)
{
    struct testbed *testbed = with_defaults();
    json_t *stored =
        testbed_send(testbed, ENDPOINT_MUTATE, review_for(pytorch_job(SOUND_WORKER), NULL)).object;
    tree_put(stored,
             KEYS("spec", "pytorchReplicaSpecs", "Worker", "template", "spec", "nodeSelector"),
             NULL);
    json_t *relabelled = tree_draft(stored);
    tree_put(relabelled, KEYS("metadata", "labels", "a"), json_string("b"));
    struct outcome outcome = testbed_send(testbed, ENDPOINT_MUTATE, review_for(relabelled, stored));
    ck_assert(!outcome.refusal && !outcome.patch);
}
END_TEST

START_TEST(nor_does_one_whose_placement_alone_changes)
{
    struct testbed *testbed = with_defaults();
    json_t *stored =
        testbed_send(testbed, ENDPOINT_MUTATE, review_for(pytorch_job(SOUND_WORKER), NULL)).object;
    const char *const *spec = KEYS("spec", "pytorchReplicaSpecs", "Worker", "template", "spec");
    json_object_del(tree_edit_object(stored, spec), "hostIPC");
    json_t *placed = tree_draft(stored);
    tree_put(tree_edit_object(placed, spec), KEYS("nodeSelector", "flavor"), json_string("spot"));
    struct outcome outcome = testbed_send(testbed, ENDPOINT_MUTATE, review_for(placed, stored));
    ck_assert(!outcome.refusal && !outcome.patch);
}
END_TEST

START_TEST(a_plan_that_a_later_webhook_changed_is_refused)
{
    struct testbed *testbed = with_defaults();
    json_t *stored =
        testbed_send(testbed, ENDPOINT_MUTATE, review_for(pytorch_job(SOUND_WORKER), NULL)).object;
    json_t *forged = tree_draft(stored);
    tree_put(forged, KEYS("metadata", "annotations", ANNOTATION_PLAN),
             json_string("{\"version\":1}"));
    ck_assert_pstr_eq(testbed_send(testbed, ENDPOINT_VALIDATE, review_for(forged, stored)).refusal,
                      "trainhook.io/plan is trainhook's, and cannot be changed");
}
END_TEST

START_TEST(a_child_loses_a_plan_that_it_would_have_as_an_orphan)
{
    struct testbed *testbed = with_defaults();
    json_t *parent =
        testbed_store(testbed, parse("{'apiVersion':'trainer.kubeflow.org/"
                                     "v1alpha1','kind':'TrainJob','metadata':{'name':'j'}}"));
    json_t *review = review_for(
        parse("{'apiVersion':'jobset.x-k8s.io/v1alpha2','kind':'JobSet','metadata':{'name':'j',"
              "'annotations':{'trainhook.io/plan':'mine'},'ownerReferences':[{'kind':'TrainJob',"
              "'apiVersion':'trainer.kubeflow.org/v1alpha1','name':'j'}]},'spec':{}}"),
        NULL);
    tree_put(review, KEYS("request", "userInfo", "username"), json_string(TESTBED_CONTROLLER));
    json_t *owners = tree_get(review, "request", "object", "metadata", "ownerReferences");
    json_object_set(json_array_get(owners, 0), "uid", tree_get(parent, "metadata", "uid"));
    assert_json(testbed_send(testbed, ENDPOINT_MUTATE, review).patch,
                "[{'op':'remove','path':'/metadata/annotations/trainhook.io~1plan'}]");
}
END_TEST

START_TEST(a_job_that_only_looks_like_a_pod_at_first_is_read_whole)
{
    const char *review = tree_dump(review_for(pytorch_job(SOUND_WORKER), NULL));
    const char *body = text_format("{\"x\":{\"kind\":\"Pod\"},%s", review + 1);
    json_t *job = testbed_answer(with_defaults(), ENDPOINT_MUTATE, span_of(body)).object;
    assert_json(
        tree_get(job, "spec", "pytorchReplicaSpecs", "Worker", "template", "spec", "nodeSelector"),
        "{'pool':'a'}");
}
END_TEST

/* The answer for the Pod of a TrainJob whose plan has resolved these values. */
static struct outcome pod_with_resolved(const char *values)
{
    json_t *runtimes = parse("[{'apiVersion':'trainer.kubeflow.org/"
                             "v1alpha1','kind':'ClusterTrainingRuntime','metadata':{'name':'r'},"
                             "'spec':{'template':{'spec':{'replicatedJobs':[{'name':'node','"
                             "template':{'spec':{'template':{"
                             "'spec':{'containers':[{'name':'node','image':'i'}]}}}}}]}}}}]");
    struct testbed *testbed = testbed_new(NULL, runtimes, &(struct faults){ 0 });
    json_t *job = parse("{'apiVersion':'trainer.kubeflow.org/v1alpha1','kind':'TrainJob',"
                        "'metadata':{'name':'j'},'spec':{'runtimeRef':{'name':'r'}}}");
    json_t *plan = parse(text_format("{'version':1,'pods':{'node':%s}}", values));
    tree_put(job, KEYS("metadata", "annotations", ANNOTATION_PLAN), json_string(tree_dump(plan)));
    json_t *pods = testbed_pods(testbed, testbed_store(testbed, job), 1);
    return testbed_send(testbed, ENDPOINT_MUTATE, review_for(json_array_get(pods, 0), NULL));
}

START_TEST(a_damaged_plan_is_not_written_onto_a_pod)
{
    ck_assert_pstr_eq(
        pod_with_resolved("{'containers':[{'name':'node','resources':{'limits':1}}]}").refusal,
        "trainhook.io/plan: spec.containers[0].resources.limits: must be an object, not 1");
}
END_TEST

START_TEST(a_trainjobs_overrides_cannot_change_which_pod_it_is)
{
    struct outcome outcome = pod_with_resolved(
        "{'metadata':{'labels':{'team':'a','jobset.sigs.k8s.io/replicatedjob-name':'other'},"
        "'annotations':{'batch.kubernetes.io/job-completion-index':'7'}}}");
    assert_json(
        outcome.patch,
        "[{'op':'add','path':'/metadata/labels/team','value':'a'},"
        "{'op':'add','path':'/metadata/annotations/trainhook.io~1values','value':'written'}]");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_damaged_plan_is_not_written_onto_a_pod);
    tcase_add_test(tests, a_trainjobs_overrides_cannot_change_which_pod_it_is);
    tcase_add_loop_test(tests, a_job_of_the_wrong_structure_is_refused_rather_than_overwritten, 0,
                        COUNT_OF(unsound));
    tcase_add_test(tests, a_template_that_an_update_leaves_alone_does_not_get_a_lost_default_back);
    tcase_add_test(tests, nor_does_one_whose_placement_alone_changes);
    tcase_add_test(tests, a_plan_that_a_later_webhook_changed_is_refused);
    tcase_add_test(tests, a_child_loses_a_plan_that_it_would_have_as_an_orphan);
    tcase_add_test(tests, a_job_that_only_looks_like_a_pod_at_first_is_read_whole);
}
