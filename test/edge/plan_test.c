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
    tcase_add_loop_test(tests, a_newer_policy_is_read_part_by_part, 0, COUNT_OF(newer));
    tcase_add_test(tests, a_job_whose_plan_is_none_at_all_can_still_be_suspended);
}
