#include "json/tree.h"
#include "policy/plan.h"
#include "support/suite.h"
#include "support/testbed.h"
#include "workload/names.h"

/* As jobs have stored it. Never edit this: add the next version beside it. */
static const char version_1[] =
    "{'version':1,'policies':[{'defaults':[{'nodeSelector':{'pool':'a'}}],"
    "'enforced':[{'containers':[{'env':[{'name':'A','value':'1'}]}]}],'kind':'TrainingPolicy',"
    "'name':'p','namespace':'team-a','onViolation':'Warn','priority':3,'rules':{'maxPods':2}}],"
    "'claims':[{'metadata':{'name':'ck'},'mountPath':'/ck','scope':'Job',"
    "'spec':{'accessModes':['ReadWriteMany'],'resources':{'requests':{'storage':'1Gi'}}},"
    "'whenDeleted':'Retain'}],'pods':{'node':{'nodeSelector':{'pool':'a'}}},'launcherIsRanked':"
    "true}";

START_TEST(version_1_opens_whole_and_is_written_as_it_was)
{
    const char *stored = tree_dump(parse(version_1));
    const char *cause = NULL;
    const struct plan *plan = plan_read(json_string(stored), true, &cause);
    ck_assert_msg(plan, "%s", cause);
    const struct policy *policy = plan->policies.items[0];
    ck_assert_str_eq(policy->title, "TrainingPolicy team-a/p");
    ck_assert(policy->warn_only && policy->priority == 3);
    ck_assert(policy->defaults.count == 1 && policy->enforced.count == 1);
    assert_json(policy->rules, "{'maxPods':2}");
    const struct claim_template *template = plan->claim_templates.items[0];
    ck_assert(template->scope == SCOPE_JOB && template->retain);
    ck_assert_uint_eq(plan_pod_values(plan, "node")->settings.count, 1);
    ck_assert_str_eq(plan_write(plan, &(struct faults){ 0 }), stored);
}
END_TEST

static const char version_4[] =
    "{'version':4,'policies':[{'defaults':[{'job':{'suspend':true},'name':'q'},{'containers':[{"
    "'env':[{'join':',','name':'A','value':'$(job.name)'}]}],'resolved':{'index':3,'roles':['w']}}]"
    ","
    "'exceptions':[{'expires':'2020-01-01T00:00:00Z','reason':'r','waive':['maxPods']}],'help':'h',"
    "'kind':'ClusterTrainingPolicy','name':'p','roles':['w'],'rules':{'constraints':[{'forbidden':"
    "true,'path':'hostPID','resolved':{'index':1},'when':{'minPods':2}}],'trustClusterPolicies':"
    "true}}],"
    "'inputs':{'trainhook.io/pod-spec-overrides':[{'hostNetwork':true}]},'labels':['queue']}";

START_TEST(version_4_opens_whole_and_is_written_as_it_was)
{
    const char *stored = tree_dump(parse(version_4));
    const char *cause = NULL;
    const struct plan *plan = plan_read(json_string(stored), true, &cause);
    ck_assert_msg(plan && !plan->unread, "%s", plan ? plan->unread : cause);
    const struct policy *policy = plan->policies.items[0];
    const struct override *resolved = policy->defaults.items[1];
    ck_assert_str_eq(resolved->label, "defaults[3]");
    ck_assert_uint_eq(resolved->resolved_for.count, 1);
    ck_assert_str_eq(plan_write(plan, &(struct faults){ 0 }), stored);
}
END_TEST

/* A default, the job's container as it is sent again, and what version 3 made of the two. */
static const struct {
    const char *pinned, *sent, *stored;
} merged_otherwise[] = {
    { "{'args':['$(job.name)']}", "{}", "{'args':['$(job.name)']}" },
    { "{'securityContext':{'capabilities':{'add':['A']}}}",
      "{'securityContext':{'capabilities':{'add':['B']}}}",
      "{'securityContext':{'capabilities':{'add':['B']}}}" },
    { "{'ports':[{'containerPort':1}]}", "{'ports':[{'containerPort':2}]}",
      "{'ports':[{'containerPort':2}]}" },
    { "{'lifecycle':{'preStop':{'sleep':{'seconds':1}}}}",
      "{'lifecycle':{'postStart':{'sleep':{'seconds':1}}}}",
      "{'lifecycle':{'postStart':{'sleep':{'seconds':1}}}}" },
};

static json_t *sidecar(const char *members)
{
    json_t *container = parse("{'name':'s','image':'i','restartPolicy':'Always'}");
    json_object_update(container, parse(members));
    return container;
}

static json_t *job_with_sidecar(const char *plan, const char *members)
{
    json_t *job = parse(text_format(
        "{'apiVersion':'kubeflow.org/v1','kind':'JAXJob','metadata':{'name':'j'},'spec':{"
        "'jaxReplicaSpecs':{'Worker':{'template':{'spec':{'containers':[{'name':'jax'}],"
        "'initContainers':[%s]}}}}}}",
        tree_dump(sidecar(members))));
    tree_put(job, KEYS("metadata", "annotations", ANNOTATION_PLAN), json_string(plan));
    return job;
}

START_TEST(a_job_of_version_3_is_merged_as_it_was)
{
    const char *plan =
        tree_dump(json_pack("{s:i, s:[{s:s, s:s, s:[{s:[o]}]}]}", "version", 3, "policies", "kind",
                            "ClusterTrainingPolicy", "name", "p", "defaults", "initContainers",
                            sidecar(merged_otherwise[_i].pinned)));
    json_t *review = review_for(job_with_sidecar(plan, merged_otherwise[_i].sent),
                                job_with_sidecar(plan, "{'tty':true}"));
    struct outcome outcome =
        testbed_send(testbed_new(NULL, NULL, &(struct faults){ 0 }), ENDPOINT_MUTATE, review);
    ck_assert_msg(outcome.object, "%s", outcome.refusal);
    const json_t *pod =
        tree_get(outcome.object, "spec", "jaxReplicaSpecs", "Worker", "template", "spec");
    assert_json(json_array_get(tree_get(pod, "initContainers"), 0),
                tree_dump(sidecar(merged_otherwise[_i].stored)));
}
END_TEST

/* What a newer release might pin beside a rule and a default that this one knows. */
static const struct {
    const char *policy, *cause;
} newer[] = {
    { "'enforced':[{'newField':1}]", "enforced[0].newField: unknown field" },
    { "'enforced':[1]", "enforced[0]: must be an object" },
    { "'enforced':{}", "enforced: must be a list" },
    { "'pardons':[{'waive':['maxPods']}]", "pardons: unknown field" },
    { "'onViolation':'Audit'", "onViolation: \"Audit\" is not one of" },
    { "'volumeClaimTemplates':[{'newField':1}]", "volumeClaimTemplates[0].newField: unknown" },
    { "'rules':{'quotas':[],'maxPods':2}", "rules.quotas: unknown field" },
    { "'rules':{'constraints':[{'path':'os','like':1}],'maxPods':2}",
      "constraints[0].like: unknown" },
    { "'rules':{'allowedImages':[{}],'maxPods':2}", "rules.allowedImages[0]: must be a string" },
    { "'defaults':[{'when':{}},{'hostIPC':true}]", "defaults[0].when: unknown field" },
};

START_TEST(a_newer_policy_is_read_part_by_part)
{
    json_t *pinned = parse("{'kind':'ClusterTrainingPolicy','name':'p','rules':{'maxPods':2},"
                           "'defaults':[{},{'hostIPC':true}]}");
    json_object_update(pinned, parse(text_format("{%s}", newer[_i].policy)));
    const char *cause = NULL;
    const struct plan *plan =
        plan_read(json_string(text_format("{\"version\":1,\"policies\":[%s]}", tree_dump(pinned))),
                  true, &cause);
    ck_assert_msg(strstr(plan->unread, newer[_i].cause), "%s", plan->unread);
    const struct policy *policy = plan->policies.items[0];
    assert_json(policy->rules, "{'maxPods':2}");
    ck_assert(!policy->warn_only);
    const struct override *known = policy->defaults.items[1];
    ck_assert_str_eq(known->label, "defaults[1]");
    ck_assert_uint_eq(known->settings.count, 1);
}
END_TEST

static json_t *job_with_plan(const char *plan, bool suspended)
{
    json_t *job = parse("{'apiVersion':'batch/v1','kind':'Job','metadata':{'name':'j'},'spec':{"
                        "'template':{'spec':{'containers':[{'name':'c','image':'i'}]}}}}");
    tree_put(job, KEYS("metadata", "annotations", ANNOTATION_PLAN), json_string(plan));
    tree_put(job, KEYS("spec", "suspend"), json_boolean(suspended));
    return job;
}

START_TEST(a_job_whose_plan_is_none_at_all_can_still_be_suspended)
{
    static const char plan[] = "{\"version\":\"x\"}";
    json_t *review = review_for(job_with_plan(plan, true), job_with_plan(plan, false));
    struct outcome outcome =
        testbed_send(testbed_new(NULL, NULL, &(struct faults){ 0 }), ENDPOINT_MUTATE, review);
    ck_assert(!outcome.refusal && !outcome.patch);
    ck_assert_str_eq(json_string_value(json_array_get(outcome.warnings, 0)),
                     "this update is not checked, because trainhook.io/plan cannot be read: "
                     "its version is \"x\", and this trainhook reads up to version 4");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, version_1_opens_whole_and_is_written_as_it_was);
    tcase_add_test(tests, version_4_opens_whole_and_is_written_as_it_was);
    tcase_add_loop_test(tests, a_job_of_version_3_is_merged_as_it_was, 0,
                        COUNT_OF(merged_otherwise));
    tcase_add_loop_test(tests, a_newer_policy_is_read_part_by_part, 0, COUNT_OF(newer));
    tcase_add_test(tests, a_job_whose_plan_is_none_at_all_can_still_be_suspended);
}
