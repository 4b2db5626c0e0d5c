#include "support/trial.h"

#include "json/tree.h"
#include "support/shrink.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_CASES = 100 };

json_t *as_received(const struct trial *trial, json_t *job)
{
    return trial->kind->built_in ? with_server_defaults(job, true) : job;
}

struct testbed *testbed_with(const struct trial *trial, json_t *policies)
{
    json_t *objects = json_pack("[O*]", tree_get(trial->scenario, "runtime"));
    return testbed_new(policies, objects, &(struct faults){ 0 });
}

struct trial trial_of(struct trial trial, json_t *scenario)
{
    trial.scenario = scenario;
    trial.testbed = testbed_with(&trial, tree_get(scenario, "policies"));
    trial.sent = as_received(&trial, scenario_job(scenario));
    trial.first = testbed_send(trial.testbed, ENDPOINT_MUTATE, review_for(trial.sent, NULL));
    return trial;
}

const char *disturbance(const char *what, struct outcome outcome)
{
    if (outcome.refusal)
        return text_format("%s refuses: %s", what, outcome.refusal);
    return outcome.patch ? text_format("%s patches: %s", what, tree_dump(outcome.patch)) : NULL;
}

const char *difference(const char *what, const json_t *got, const json_t *expected)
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

size_t unknown_members(const json_t *job)
{
    size_t count = 0;
    for (const char *at = tree_dump(job); (at = strstr(at, UNKNOWN_MEMBER)); at++)
        count++;
    return count;
}

json_t *admitted_pods(const struct trial *trial, int64_t most, const char **failure)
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

json_t *winning_values(const struct trial *trial, const char **failure)
{
    json_t *values = json_array();
    array_each (pod, trial->first.object ? admitted_pods(trial, 1, failure) : NULL)
        json_array_append(values, meaning(with_server_defaults(pod, true), ""));
    return values;
}

static const char *failure_of(const struct trial *trial, const struct property *property)
{
    return trial->first.object || property->of_refusals_too ? property->holds(trial) : NULL;
}

struct shrinking {
    struct trial trial;
    const struct property *property;
    const char *failure;
    bool same;
};

static void retry(void *context)
{
    struct shrinking *shrinking = context;
    const struct trial trial = trial_of(shrinking->trial, shrinking->trial.scenario);
    const char *failure = failure_of(&trial, shrinking->property);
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

static void fail_with(struct trial trial, const struct property *property, const char *failure)
{
    fprintf(stderr, "%s, PROPERTY_SEED=%llu: %s\n", trial.kind->name,
            (unsigned long long)trial.seed, failure);
    shrink(trial.scenario, still_fails, &(struct shrinking){ trial, property, failure });
    trial = trial_of(trial, trial.scenario);
    fprintf(stderr, "Made smaller: %s\nIts warnings: %s\n%s\n\n", tree_dump(trial.scenario),
            trial.first.warnings ? tree_dump(trial.first.warnings) : "none",
            failure_of(&trial, property));
    ck_abort_msg("%s, PROPERTY_SEED=%llu: %.500s", trial.kind->name, (unsigned long long)trial.seed,
                 failure);
}

struct run {
    struct trial trial;
    const struct property *properties;
    int64_t allowed;
    uint64_t position; /* of its kind */
};

uint64_t kind_count(void)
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
    for (const struct property *it = run->properties; it->holds; it++) {
        const char *failure = failure_of(&trial, it);
        if (failure)
            fail_with(trial, it, failure);
    }
    testbed_label = NULL;
}

static int64_t setting(const char *name, int64_t fallback)
{
    return text_to_count(getenv(name)) >= 0 ? text_to_count(getenv(name)) : fallback;
}

void run_trials(size_t position, const struct property *properties)
{
    struct run run = { { kinds[position], (uint64_t)setting("PROPERTY_SEED", 1) },
                       properties,
                       .position = position };
    int64_t cases = setting("PROPERTY_CASES", DEFAULT_CASES);
    for (int64_t i = 0; i < cases; i++, run.trial.seed++)
        in_arena(try_case, &run);
    ck_assert_msg(cases < DEFAULT_CASES || (run.allowed > cases / 5 && run.allowed < cases * 4 / 5),
                  "%s: %d of %d cases are allowed, which leaves a verdict hardly tried",
                  kinds[position]->name, (int)run.allowed, (int)cases);
}
