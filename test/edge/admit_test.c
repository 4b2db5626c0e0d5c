/* Requests that a real API server does not send on demand. */
#include "json/tree.h"
#include "policy/plan.h"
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
#define RUNTIMES                                                                                   \
    "[{'apiVersion':'trainer.kubeflow.org/v1alpha1','kind':'ClusterTrainingRuntime',"              \
    "'metadata':{'name':'r'},'spec':{'template':{'spec':{'replicatedJobs':[{'name':'node',"        \
    "'template':{'spec':{'template':{'spec':{'containers':[{'name':'node','image':'i'}]}}}}}]}}}}" \
    "]"
#define TRAINJOB                                                                                   \
    "{'apiVersion':'trainer.kubeflow.org/v1alpha1','kind':'TrainJob',"                             \
    "'metadata':{'name':'j'},'spec':{'runtimeRef':{'name':'r'}}}"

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
    json_t *parent = testbed_store(testbed, parse(TRAINJOB));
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

START_TEST(a_stand_in_keeps_its_place_ahead_of_a_later_webhooks_volume)
{
    struct testbed *testbed = with_defaults();
    json_t *job =
        parse("{'apiVersion':'batch/v1','kind':'Job','metadata':{'name':'j','annotations':"
              "{'trainhook.io/injected-volumes':'token'}},'spec':{'template':{'spec':{'containers':"
              "[{'name':'a','image':'i','volumeMounts':[{'name':'token','mountPath':'/t'}]}]}}}}");
    json_t *stored = testbed_send(testbed, ENDPOINT_MUTATE, review_for(job, NULL)).object;
    json_array_append(tree_edit_array(stored, KEYS("spec", "template", "spec", "volumes")),
                      parse("{'name':'late','emptyDir':{}}"));
    struct outcome outcome = testbed_send(testbed, ENDPOINT_MUTATE, review_for(stored, stored));
    ck_assert(!outcome.refusal && !outcome.patch);
}
END_TEST

START_TEST(a_job_of_release_1_in_an_app_wrapper_keeps_its_default_resources)
{
    json_t *sent = pytorch_job(SOUND_WORKER);
    tree_put(
        sent, KEYS("metadata", "ownerReferences"),
        parse("[{'apiVersion':'workload.codeflare.dev/v1beta2','kind':'AppWrapper','name':'w'}]"));
    json_t *stored = json_deep_copy(sent);
    json_t *plan =
        parse("{'version':1,'policies':[{'kind':'ClusterTrainingPolicy','name':'p',"
              "'defaults':[{'containers':[{'resources':{'limits':{'memory':'1Gi'}}}]}]}]}");
    tree_put(stored, KEYS("metadata", "annotations", ANNOTATION_PLAN),
             json_string(tree_dump(plan)));
    const char *const *containers =
        KEYS("spec", "pytorchReplicaSpecs", "Worker", "template", "spec", "containers");
    tree_put(json_array_get(tree_at(stored, containers), 0), KEYS("resources", "limits", "memory"),
             json_string("1Gi"));
    json_t *updated =
        testbed_send(with_defaults(), ENDPOINT_MUTATE, review_for(sent, stored)).object;
    ck_assert(tree_equal(tree_at(updated, containers), tree_at(stored, containers)));
}
END_TEST

START_TEST(a_trainjobs_copy_keeps_the_resources_of_the_managers_init_container)
{
    json_t *policies = parse(
        "[{'apiVersion':'trainhook.io/v1alpha1','kind':'ClusterTrainingPolicy',"
        "'metadata':{'name':'p'},'spec':{'enforced':[{'initContainers':[{'name':'a','image':'i',"
        "'resources':{'requests':{'cpu':'100m'}}}]}]}}]");
    struct testbed *testbed = testbed_new(policies, parse(RUNTIMES), &(struct faults){ 0 });
    json_t *copy = testbed_send(testbed, ENDPOINT_MUTATE, review_for(parse(TRAINJOB), NULL)).object;
    tree_put(copy, KEYS("metadata", "labels", "kueue.x-k8s.io/multikueue-origin"),
             json_string("m"));
    json_t *review = review_for(copy, NULL);
    tree_put(review, KEYS("request", "userInfo", "username"), json_string(TESTBED_MIRROR));
    struct outcome outcome = testbed_send(testbed, ENDPOINT_MUTATE, review);
    ck_assert_pstr_eq(outcome.refusal, NULL);
    const char *cause = NULL;
    const struct plan *plan = plan_read(plan_annotation(outcome.object), false, &cause);
    assert_json(tree_get(plan->pods, "node", "initContainers"),
                "[{'name':'a','image':'i','resources':{'requests':{'cpu':'100m'}}}]");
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
    struct testbed *testbed = testbed_new(NULL, parse(RUNTIMES), &(struct faults){ 0 });
    json_t *job = parse(TRAINJOB);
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
    tcase_add_test(tests, a_trainjobs_copy_keeps_the_resources_of_the_managers_init_container);
    tcase_add_test(tests, a_stand_in_keeps_its_place_ahead_of_a_later_webhooks_volume);
    tcase_add_test(tests, a_job_of_release_1_in_an_app_wrapper_keeps_its_default_resources);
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
