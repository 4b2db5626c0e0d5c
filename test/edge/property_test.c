/* Properties of generated jobs and policies. That a patch applies and gives the rendered job, and
 * that a refusal has none, the testbed requires of every answer. */
#include "admission/stored.h"
#include "json/tree.h"
#include "policy/plan.h"
#include "support/suite.h"
#include "support/trial.h"
#include "workload/job.h"
#include "workload/job_values.h"
#include "workload/names.h"

enum { ALL_PODS = 100 };

/* A TrainJob's plan holds copies of some of the job's values, in whichever spelling they have. */
static json_t *with_plan_respelt(const json_t *job)
{
    json_t *copy = json_deep_copy(job);
    json_t *plan = json_loads(json_string_value(plan_annotation(job)), 0, NULL);
    tree_put(copy, KEYS("metadata", "annotations", ANNOTATION_PLAN),
             with_server_defaults(plan, false));
    return copy;
}

/* A default that stands in for a Warn value is the job's own in a second pass, and the words of the
 * warning change. */
static bool field_was_warned_of(const struct trial *trial, const char *warning)
{
    const char *colon = strstr(warning, ": the job's template sets ");
    array_each (earlier, trial->first.warnings)
        if (colon ? !strncmp(json_string_value(earlier), warning, (size_t)(colon + 1 - warning))
                  : text_equal(json_string_value(earlier), warning))
            return true;
    return false;
}

static const char *settled(const struct trial *trial, json_t *job, bool defaulted)
{
    const char *pass = defaulted ? "a pass after defaulting" : "a second pass";
    struct outcome again = testbed_send(trial->testbed, ENDPOINT_MUTATE, review_for(job, NULL));
    if (defaulted && again.patch && trial->kind->runtimes &&
        tree_equal(with_plan_respelt(again.object), with_plan_respelt(job)))
        again.patch = NULL;
    /* A warning quotes values, which defaulting respells, so then only their number is held to. */
    array_each (warning, again.warnings)
        if (defaulted ? warning_index >= json_array_size(trial->first.warnings)
                      : !field_was_warned_of(trial, json_string_value(warning)))
            return text_format("%s warns anew: %s", pass, tree_dump(warning));
    return disturbance(pass, again);
}

static const char *second_pass_changes_nothing(const struct trial *trial)
{
    return settled(trial, trial->first.object, false);
}

static const char *server_defaults_change_nothing(const struct trial *trial)
{
    return settled(trial, with_server_defaults(trial->first.object, trial->kind->built_in), true);
}

static const char *validate_allows(const struct trial *trial)
{
    json_t *review = review_for(as_received(trial, trial->first.object), NULL);
    return disturbance("/validate", testbed_send(trial->testbed, ENDPOINT_VALIDATE, review));
}

static const char *resending_restores_the_job(const struct trial *trial)
{
    struct dice dice = { ~trial->seed };
    struct testbed *later = testbed_with(trial, generate_policies(&dice, trial->kind));
    json_t *stored = as_received(trial, trial->first.object);
    /* A policy sets it only once, or the job could never be resumed. */
    const char *const *suspend = job_value_at(trial->kind, "suspend");
    json_t *resent = json_deep_copy(trial->sent);
    if (suspend && tree_at(stored, suspend))
        tree_put(resent, suspend, tree_at(stored, suspend));
    struct outcome update = testbed_send(later, ENDPOINT_MUTATE, review_for(resent, stored));
    if (!update.object)
        return text_format("the update gets no patch: %s", update.refusal ? update.refusal : "");
    json_t *restored = as_received(trial, update.object);
    const char *failure = difference("the update gives another job", restored, stored);
    for (enum endpoint endpoint = 0; !failure && endpoint <= ENDPOINT_VALIDATE; endpoint++)
        failure = disturbance("the restored update",
                              testbed_send(later, endpoint, review_for(restored, stored)));
    return failure;
}

static const char *unknown_members_survive(const struct trial *trial)
{
    size_t sent = unknown_members(trial->sent);
    size_t kept = unknown_members(trial->first.object);
    return kept == sent ? NULL : text_format("unknown members are lost: %zu of %zu", kept, sent);
}

static const char *variable(const json_t *pod, const char *name)
{
    const json_t *init = tree_find(tree_get(pod, "spec", "initContainers"), "name", GENERATED_INIT);
    return tree_text(tree_find(tree_get(init, "env"), "name", name), "value");
}

/* NULL for a role that has no ranks. */
static const char *group_of(const struct trial *trial, const char *role)
{
    if (!text_equal(trial->kind->group, "kubeflow.org"))
        return text_among(role, KEYS("head", "submitter")) ? NULL : role;
    bool idle_launcher =
        text_equal(role, "launcher") && !tree_is_true(trial->sent, "spec", "runLauncherAsWorker");
    bool paddle_master = text_equal(role, "master") && text_equal(trial->kind->name, "PaddleJob");
    return idle_launcher || paddle_master || text_equal(role, "ps") ? NULL : "all";
}

static const char *check_ranks(json_t *pods)
{
    json_t *seen = json_object();
    int64_t count = (int64_t)json_array_size(pods);
    array_each (pod, pods) {
        const char *text = variable(pod, "TRAINHOOK_NODE_RANK");
        int64_t rank = text_to_count(text);
        if (rank < 0 || rank >= count || tree_get(seen, text) ||
            text_to_count(variable(pod, "TRAINHOOK_NUM_NODES")) != count)
            return text_format("a rank is wrong: in a group of %zu, %s", json_array_size(pods),
                               tree_dump(pod));
        json_object_set(seen, text, json_true());
    }
    return NULL;
}

static const char *ranks_count_from_zero(const struct trial *trial)
{
    const char *failure = NULL;
    json_t *groups = json_object();
    array_each (pod, admitted_pods(trial, ALL_PODS, &failure)) {
        const char *role = variable(pod, "TRAINHOOK_ROLE");
        if (tree_find(tree_get(pod, "spec", "containers"), "name", "ray-job-submitter"))
            continue;
        const char *group = role ? group_of(trial, role) : NULL;
        if (group)
            json_array_append(tree_edit_array(groups, KEYS(group)), pod);
        else if (!role || variable(pod, "TRAINHOOK_NODE_RANK"))
            return text_format("a Pod has no role, or a rank out of place: %s", tree_dump(pod));
    }
    const char *name = NULL;
    json_t *pods = NULL;
    json_object_foreach (groups, name, pods)
        failure = failure ? failure : check_ranks(pods);
    return failure;
}

static void shuffle(struct dice *dice, json_t *items)
{
    for (size_t left = json_array_size(items); left > 1; left--) {
        size_t index = left == 2 ? 0 : roll(dice, left);
        json_array_append(items, json_array_get(items, index));
        json_array_remove(items, index);
    }
}

/* Policies are merged in the order of their names, so those move too. */
static json_t *reordered(const struct trial *trial)
{
    struct dice dice = { trial->seed };
    json_t *scenario = json_deep_copy(trial->scenario);
    for (const char *const *list = KEYS("policies", "overrides", "claims"); *list; list++)
        shuffle(&dice, tree_get(scenario, *list));
    array_each (policy, tree_get(scenario, "policies")) {
        tree_put(policy, KEYS("metadata", "name"), json_sprintf("p%zu", policy_index));
        for (const char *const *list = KEYS("defaults", "enforced", "volumeClaimTemplates"); *list;
             list++)
            shuffle(&dice, tree_get(policy, "spec", *list));
    }
    return scenario;
}

static const char *order_does_not_matter(const struct trial *trial)
{
    const struct trial other = trial_of(*trial, reordered(trial));
    if (!trial->first.refusal != !other.first.refusal)
        return text_format("the verdict depends on the order: %s",
                           trial->first.refusal ? trial->first.refusal : other.first.refusal);
    const char *failure = NULL;
    const json_t *values = winning_values(trial, &failure);
    const json_t *others = failure ? NULL : winning_values(&other, &failure);
    return failure ? failure : difference("a value depends on the order", others, values);
}

static struct outcome send_copy(struct testbed *worker, enum endpoint endpoint, json_t *copy,
                                json_t *old)
{
    json_t *review = review_for(copy, old);
    tree_put(review, KEYS("request", "userInfo", "username"), json_string(TESTBED_MIRROR));
    return testbed_send(worker, endpoint, review);
}

static json_t *copy_of(const struct trial *trial)
{
    json_t *copy = json_deep_copy(as_received(trial, trial->first.object));
    tree_put(copy, KEYS("metadata", "labels", "kueue.x-k8s.io/multikueue-origin"),
             json_string("m"));
    return copy;
}

/* What MultiKueue holds a copy to. */
static json_t *counted_parts(const struct trial *trial, json_t *object)
{
    json_t *parts = json_pack("[O?]", tree_get(object, "spec", "trainer"));
    struct job job;
    job_read(&job, trial->kind, object, NULL, TESTBED_NAMESPACE, &(struct faults){ 0 });
    list_each (const struct role, role, &job.roles)
        json_array_append_new(parts,
                              json_pack("[O?, O?]", tree_get(role->template, "spec", "containers"),
                                        tree_get(role->template, "spec", "initContainers")));
    return parts;
}

static const char *a_copy_under_the_same_policies_stays(const struct trial *trial)
{
    json_t *copy = copy_of(trial);
    struct outcome outcome = send_copy(trial->testbed, ENDPOINT_MUTATE, copy, NULL);
    if (!outcome.object)
        return text_format("the copy is refused: %s", outcome.refusal);
    const char *cause = NULL;
    const json_t *before = plan_read(plan_annotation(copy), false, &cause)->pods;
    const json_t *after = plan_read(plan_annotation(outcome.object), false, &cause)->pods;
    if (before && !tree_equal(before, after))
        return difference("the copy's plan has other values", after, before);
    return difference("the copy changes", tree_get(as_received(trial, outcome.object), "spec"),
                      tree_get(copy, "spec"));
}

static const char *a_copy_under_other_policies_settles(const struct trial *trial)
{
    struct dice dice = { ~trial->seed };
    struct trial worker = *trial;
    worker.testbed = testbed_with(trial, generate_policies(&dice, trial->kind));
    json_t *copy = copy_of(trial);
    worker.first = send_copy(worker.testbed, ENDPOINT_MUTATE, copy, NULL);
    json_t *stored = worker.first.object;
    if (!stored)
        return NULL;
    const char *failure = difference("the copy's containers change", counted_parts(trial, stored),
                                     counted_parts(trial, copy));
    for (int i = 0; !failure && i < 4; i++)
        failure = disturbance(i < 2 ? "another pass over the copy" : "an update of the copy",
                              send_copy(worker.testbed, i % 2 ? ENDPOINT_VALIDATE : ENDPOINT_MUTATE,
                                        stored, i < 2 ? NULL : stored));
    return failure ? failure : ranks_count_from_zero(&worker);
}

static struct trial written_again(const struct trial *trial, json_t *policies)
{
    const struct stored_job stored =
        stored_job_of(trial->kind, as_received(trial, trial->first.object), TESTBED_NAMESPACE);
    struct trial again = *trial;
    again.first = testbed_send(testbed_with(trial, policies), ENDPOINT_MUTATE,
                               review_for(as_received(trial, job_as_written(&stored)), NULL));
    return again;
}

/* The path of a value in `part` that `whole` lacks, or NULL. */
static const char *surplus(json_t *part, json_t *whole)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (part, key, member) {
        const char *below = surplus(member, json_object_get(whole, key));
        if (below)
            return text_format(".%s%s", key, below);
    }
    array_each (item, part)
        if (surplus(item, json_array_get(whole, item_index)))
            return surplus(item, json_array_get(whole, item_index));
    return json_is_object(part) || json_is_array(part) || tree_equal(part, whole) ? NULL : "";
}

static const char *the_job_as_written_is_its_authors(const struct trial *trial)
{
    struct trial alone = *trial;
    alone.first =
        testbed_send(testbed_with(trial, NULL), ENDPOINT_MUTATE, review_for(trial->sent, NULL));
    struct trial again = written_again(trial, NULL);
    if (!alone.first.object || !again.first.object)
        return NULL;
    const char *failure = NULL;
    json_t *authors = winning_values(&alone, &failure);
    json_t *told = winning_values(&again, &failure);
    /* An author's value that equals a policy's cannot be told from it. */
    if (failure || surplus(authors, told))
        return failure;
    /* Nor can what the job's own conditions and variables made of a policy's. */
    if (surplus(told, authors) &&
        !plan_read(plan_annotation(trial->first.object), false, &failure)->inputs)
        return text_format("a policy's value is taken for the author's: %s",
                           surplus(told, authors));
    again = written_again(trial, tree_get(trial->scenario, "policies"));
    if (!again.first.object)
        return text_format("the job as written is refused: %s", again.first.refusal);
    return difference("the job as written gets other values", winning_values(&again, &failure),
                      winning_values(trial, &failure));
}

static json_t *with_one_template(const struct trial *trial)
{
    struct job job;
    json_t *draft = tree_draft(trial->sent);
    if (trial->kind->runtimes ||
        !job_read(&job, trial->kind, trial->sent, NULL, TESTBED_NAMESPACE, &(struct faults){ 0 }))
        return NULL;
    list_each (struct role, role, &job.roles) {
        role->template = ((const struct role *)job.roles.items[0])->template;
        role_put_template(role, draft);
    }
    return draft;
}

static json_t *all_of(struct outcome outcome)
{
    return json_pack("[O?, O?, s?]", outcome.object, outcome.warnings, outcome.refusal);
}

/* Each template is spelt in its own way, so no two are parsed into one value. */
static struct span with_templates_apart(const char *body)
{
    static const char key[] = "emplate\":";
    struct buffer apart = { 0 };
    for (int count = 0; strstr(body, key); body = strstr(body, key) + strlen(key))
        buffer_format(&apart, "%.*s%s%*s", (int)(strstr(body, key) - body), body, key, ++count, "");
    buffer_add(&apart, body);
    return (struct span){ apart.bytes, apart.length };
}

static const char *sharing_changes_nothing(struct testbed *testbed, json_t *job)
{
    const char *failure = NULL;
    for (enum endpoint endpoint = 0; job && !failure && endpoint <= ENDPOINT_VALIDATE; endpoint++) {
        const char *body = tree_dump_sorted(review_for(job, NULL));
        const struct outcome shared = testbed_answer(testbed, endpoint, span_of(body));
        failure = difference("sharing changes the answer", all_of(shared),
                             all_of(testbed_answer(testbed, endpoint, with_templates_apart(body))));
        job = shared.object;
    }
    return failure;
}

static const char *roles_that_are_alike_get_what_each_would(const struct trial *trial)
{
    return sharing_changes_nothing(trial->testbed, with_one_template(trial));
}

static const struct property properties[] = {
    { second_pass_changes_nothing },
    { server_defaults_change_nothing },
    { validate_allows },
    { resending_restores_the_job },
    { unknown_members_survive },
    { ranks_count_from_zero },
    { order_does_not_matter, .of_refusals_too = true },
    { a_copy_under_the_same_policies_stays },
    { a_copy_under_other_policies_settles },
    { the_job_as_written_is_its_authors },
    { roles_that_are_alike_get_what_each_would, .of_refusals_too = true },
    { 0 },
};

START_TEST(properties_hold)
{
    run_trials((size_t)_i, properties);
}
END_TEST

/* Two roles with one template and the same entries, which the generator seldom tells apart. */
static const struct {
    const char *kind, *field, *first, *second, *tier, *entry;
} unlike_roles[] = {
    { "PyTorchJob", "pytorchReplicaSpecs", "'Master': {'restartPolicy': 'OnFailure',",
      "'Worker': {'restartPolicy': 'Never',", "defaults",
      "'resizePolicy': [{'resourceName': 'cpu', 'restartPolicy': 'RestartContainer'}]" },
    { "PyTorchJob", "pytorchReplicaSpecs", "'Master': {'replicas': 0,", "'Worker': {", "enforced",
      "'resources': {'requests': {'cpu': 2}, 'limits': {'cpu': 1}}" },
    { "MPIJob", "mpiReplicaSpecs", "'Launcher': {", "'Worker': {'replicas': 1,", "defaults",
      "'volumeMounts': [{'name': 'own', 'mountPath': '/opt/kube'}, {'name': 'own', 'mountPath': "
      "'/etc/mpi'}]" },
    { "PaddleJob", "paddleReplicaSpecs", "'Master': {", "'Worker': {", "defaults",
      "'env': [{'name': 'PADDLE_TRAINER_NUM', 'value': '1'}]" },
};

START_TEST(roles_that_differ_beside_their_template_are_merged_apart)
{
    const char *template = "'template': {'spec': {'containers': [{'name': 'main', 'image': 'i'}],"
                           "'volumes': [{'name': 'own', 'emptyDir': {}}]}}}";
    json_t *policies = parse(
        text_format("[{'apiVersion': 'trainhook.io/v1alpha1', 'kind': 'ClusterTrainingPolicy',"
                    "'metadata': {'name': 'p'}, 'spec': {'%s': [{'containers': [{%s}]}]}}]",
                    unlike_roles[_i].tier, unlike_roles[_i].entry));
    json_t *job = parse(
        text_format("{'apiVersion': 'kubeflow.org/v1', 'kind': '%s', 'metadata': {'name': 'j'},"
                    "'spec': {'%s': {%s%s, %s%s}}}",
                    unlike_roles[_i].kind, unlike_roles[_i].field, unlike_roles[_i].first, template,
                    unlike_roles[_i].second, template));
    struct faults faults = { 0 };
    struct testbed *testbed = testbed_new(policies, NULL, &faults);
    ck_assert_msg(!faults_refuse(&faults), "%s", refusal_message(&faults));
    ck_assert_pstr_eq(sharing_changes_nothing(testbed, job), NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, properties_hold, 0, (int)kind_count());
    tcase_add_loop_test(tests, roles_that_differ_beside_their_template_are_merged_apart, 0,
                        COUNT_OF(unlike_roles));
}
