/* Properties of generated jobs and policies. That a patch applies and gives the rendered job, and
 * that a refusal has none, the testbed requires of every answer.
 *
 * PROPERTY_SEED is the first seed and PROPERTY_CASES the number of cases for each kind. */
#include "json/tree.h"
#include "policy/plan.h"
#include "support/generate.h"
#include "support/shrink.h"
#include "support/suite.h"
#include "support/testbed.h"
#include "workload/job.h"
#include "workload/job_values.h"
#include "workload/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_CASES = 100, ALL_PODS = 100 };

/* A scenario's job on its way through /mutate. */
struct trial {
    const struct kind *kind;
    uint64_t seed;
    json_t *scenario;
    struct testbed *testbed;
    json_t *sent;
    struct outcome first;
};

/* A property gives NULL, or "what is wrong: the details". */
typedef const char *property(const struct trial *trial);

static json_t *as_received(const struct trial *trial, json_t *job)
{
    return trial->kind->built_in ? with_server_defaults(job, true) : job;
}

static struct testbed *testbed_with(const struct trial *trial, json_t *policies)
{
    json_t *objects = json_pack("[O*]", tree_get(trial->scenario, "runtime"));
    return testbed_new(policies, objects, &(struct faults){ 0 });
}

static struct trial trial_of(struct trial trial, json_t *scenario)
{
    trial.scenario = scenario;
    trial.testbed = testbed_with(&trial, tree_get(scenario, "policies"));
    trial.sent = as_received(&trial, scenario_job(scenario));
    trial.first = testbed_send(trial.testbed, ENDPOINT_MUTATE, review_for(trial.sent, NULL));
    return trial;
}

static const char *disturbance(const char *what, struct outcome outcome)
{
    if (outcome.refusal)
        return text_format("%s refuses: %s", what, outcome.refusal);
    return outcome.patch ? text_format("%s patches: %s", what, tree_dump(outcome.patch)) : NULL;
}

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

static const char *difference(const char *what, const json_t *got, const json_t *expected)
{
    const char *a = tree_dump_sorted(got);
    const char *b = tree_dump_sorted(expected);
    size_t same = 0;
    while (a[same] && a[same] == b[same])
        same++;
    size_t from = same > 100 ? same - 100 : 0;
    return a[same] == b[same]
               ? NULL
               : text_format("%s: ...%.300s\ninstead of ...%.300s", what, a + from, b + from);
}

static const char *resending_restores_the_job(const struct trial *trial)
{
    struct dice dice = { ~trial->seed };
    struct testbed *later = testbed_with(trial, generate_policies(&dice, trial->kind));
    json_t *stored = as_received(trial, trial->first.object);
    /* A policy sets it only once, or the job could never be resumed. */
    const char *const *suspend = job_value_at(trial->kind, "suspend");
    json_t *resent = json_deep_copy(trial->sent);
    if (tree_at(stored, suspend))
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

static size_t unknown_members(const json_t *job)
{
    size_t count = 0;
    for (const char *at = tree_dump(job); (at = strstr(at, UNKNOWN_MEMBER)); at++)
        count++;
    return count;
}

static const char *unknown_members_survive(const struct trial *trial)
{
    size_t sent = unknown_members(trial->sent);
    size_t kept = unknown_members(trial->first.object);
    return kept == sent ? NULL : text_format("unknown members are lost: %zu of %zu", kept, sent);
}

/* The job's Pods after the Pod step; NULL, with the reason in `failure`, if that goes wrong. */
static json_t *admitted_pods(const struct trial *trial, int64_t most, const char **failure)
{
    struct testbed *testbed = testbed_with(trial, NULL);
    json_t *job = testbed_store(testbed, as_received(trial, trial->first.object));
    json_t *pods = json_array();
    array_each (pod, testbed_pods(testbed, job, most)) {
        struct outcome outcome = testbed_send(testbed, ENDPOINT_MUTATE, review_for(pod, NULL));
        if (outcome.object) {
            json_array_append(pods, outcome.object);
            json_t *review = review_for(with_server_defaults(outcome.object, true), NULL);
            outcome = testbed_send(testbed, ENDPOINT_MUTATE, review);
        }
        *failure = disturbance("the Pod step, or its second pass,", outcome);
        if (*failure)
            return NULL;
    }
    return pods;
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
        return role;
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

static bool implies(const json_t *term, const json_t *other)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (tree_get(other, "matchExpressions"), key, value)
        if (!tree_get(term, "matchExpressions", key))
            return false;
    return term != other;
}

/* A term that asks for more than another one lets no further node in. */
static void drop_redundant_terms(json_t *terms)
{
    const char *key = NULL, *other_key = NULL;
    json_t *term = NULL, *other = NULL;
    json_t *all = json_copy(terms);
    json_object_foreach (all, key, term)
        json_object_foreach (all, other_key, other)
            if (implies(term, other))
                json_object_del(terms, key);
}

/* One spelling of each value, with lists as sets. */
static json_t *meaning(json_t *value, const char *field)
{
    const char *text = json_string_value(value);
    if (text_equal(field, "mountPath") && text_ends_with(text, "/"))
        return json_stringn(text, strlen(text) - 1);
    if (!json_is_array(value) && !json_is_object(value))
        return value;
    json_t *plain = json_object();
    array_each (item, value) {
        json_t *member = meaning(item, field);
        const char *name = text_ends_with(field, "ontainers") ? tree_text(item, "name") : NULL;
        json_object_set(plain, name ? name : tree_dump_sorted(member), member);
    }
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member)
        if (!text_equal(json_string_value(member), "Equal"))
            json_object_set(plain, key, meaning(member, key));
    if (text_equal(field, "nodeSelectorTerms"))
        drop_redundant_terms(plain);
    return plain;
}

/* Read from the Pods, where a TrainJob has them too. */
static json_t *winning_values(const struct trial *trial, const char **failure)
{
    json_t *values = json_array();
    array_each (pod, trial->first.object ? admitted_pods(trial, 1, failure) : NULL)
        json_array_append(values, meaning(with_server_defaults(pod, true), ""));
    return values;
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

static const char *failure_of(const struct trial *trial, property *holds)
{
    return trial->first.object || holds == order_does_not_matter ? holds(trial) : NULL;
}

struct shrinking {
    struct trial trial;
    property *holds;
    const char *failure;
    bool same;
};

static void retry(void *context)
{
    struct shrinking *shrinking = context;
    const struct trial trial = trial_of(shrinking->trial, shrinking->trial.scenario);
    const char *failure = failure_of(&trial, shrinking->holds);
    shrinking->same = failure && !strncmp(failure, shrinking->failure, strcspn(failure, ":"));
}

static void in_arena(void (*work)(void *), void *context)
{
    struct arena *arena = arena_new(SIZE_MAX, NULL);
    ck_assert(arena && arena_run(arena, work, context) == ARENA_DONE);
    arena_free(arena);
}

static bool still_fails(void *context)
{
    struct shrinking *shrinking = context;
    in_arena(retry, shrinking);
    return shrinking->same;
}

static void fail_with(struct trial trial, property *holds, const char *failure)
{
    fprintf(stderr, "%s, PROPERTY_SEED=%llu: %s\n", trial.kind->name,
            (unsigned long long)trial.seed, failure);
    shrink(trial.scenario, still_fails, &(struct shrinking){ trial, holds, failure });
    trial = trial_of(trial, trial.scenario);
    fprintf(stderr, "Made smaller: %s\n%s\n\n", tree_dump(trial.scenario),
            failure_of(&trial, holds));
    ck_abort_msg("%s, PROPERTY_SEED=%llu: %.500s", trial.kind->name, (unsigned long long)trial.seed,
                 failure);
}

static property *const properties[] = {
    second_pass_changes_nothing,
    server_defaults_change_nothing,
    validate_allows,
    resending_restores_the_job,
    unknown_members_survive,
    ranks_count_from_zero,
    order_does_not_matter,
    a_copy_under_the_same_policies_stays,
    a_copy_under_other_policies_settles,
};

struct run {
    struct trial trial;
    int64_t allowed;
    uint64_t position; /* of its kind */
};

static uint64_t kind_count(void)
{
    uint64_t count = 0;
    kinds_each (kind, kinds)
        count++;
    return count;
}

static void try_case(void *context)
{
    struct run *run = context;
    struct dice dice = { run->trial.seed * kind_count() + run->position };
    json_t *scenario = generate_scenario(&dice, run->trial.kind);
    struct faults faults = { 0 };
    testbed_new(tree_get(scenario, "policies"), NULL, &faults);
    ck_assert_msg(!faults_refuse(&faults), "%s", refusal_message(&faults));

    testbed_label = text_format("PROPERTY_SEED=%llu: %s", (unsigned long long)run->trial.seed,
                                tree_dump(scenario));
    const struct trial trial = trial_of(run->trial, scenario);
    ck_assert_msg(trial.first.status == 200 && (trial.first.refusal || trial.first.patch) &&
                      unknown_members(trial.sent) > 0,
                  "%.2000s", testbed_label);
    run->allowed += !trial.first.refusal;
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        const char *failure = failure_of(&trial, properties[i]);
        if (failure)
            fail_with(trial, properties[i], failure);
    }
    testbed_label = NULL;
}

static int64_t setting(const char *name, int64_t fallback)
{
    return text_to_count(getenv(name)) >= 0 ? text_to_count(getenv(name)) : fallback;
}

START_TEST(properties_hold)
{
    struct run run = { { kinds[_i], (uint64_t)setting("PROPERTY_SEED", 1) },
                       .position = (uint64_t)_i };
    int64_t cases = setting("PROPERTY_CASES", DEFAULT_CASES);
    for (int64_t i = 0; i < cases; i++, run.trial.seed++)
        in_arena(try_case, &run);
    ck_assert_msg(cases < DEFAULT_CASES || (run.allowed > cases / 5 && run.allowed < cases * 4 / 5),
                  "%s: %d of %d cases are allowed, which leaves a verdict hardly tried",
                  kinds[_i]->name, (int)run.allowed, (int)cases);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, properties_hold, 0, (int)kind_count());
}
