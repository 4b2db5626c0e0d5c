/* Fails each allocation of a request in turn. test/fuzz/fuzz.mk links this with libyaml's archive
 * and wraps the allocator, so that libyaml's allocations fail too. Under AddressSanitizer each
 * allocation from an arena is one malloc; in other builds, each chunk is. */
#include "json/tree.h"
#include "support/suite.h"
#include "support/testbed.h"

#include <stdlib.h>
#include <string.h>

static struct injection {
    bool armed;
    size_t first_failure, second_failure; /* counting from 1; 0 for none */
    size_t calls;
    long held;
} injection;

/* NOLINTBEGIN(readability-identifier-naming): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);

static bool fails_now(void)
{
    return injection.armed && (++injection.calls == injection.first_failure ||
                               injection.calls == injection.second_failure);
}

void *__wrap_malloc(size_t size)
{
    if (fails_now())
        return NULL;
    injection.held++;
    return __real_malloc(size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    if (!memory)
        return __wrap_malloc(size);
    return fails_now() ? NULL : __real_realloc(memory, size);
}

char *__wrap_strdup(const char *text)
{
    char *copy = __wrap_malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

void __wrap_free(void *memory)
{
    injection.held -= memory != NULL;
    __real_free(memory);
}
/* NOLINTEND(readability-identifier-naming) */

static const char policy[] = "apiVersion: trainhook.io/v1alpha1\n"
                             "kind: ClusterTrainingPolicy\n"
                             "metadata: {name: platform}\n"
                             "spec:\n"
                             "  match: {namespaceSelector: {matchLabels: {tier: gpu}}}\n"
                             "  enforced: [{containers: [{env: [{name: NET, value: eth1}]}]}]\n"
                             "  rules: {allowedImages: [train*], maxPods: 8, maxClaimSize: 1Ti}\n";

#define METADATA                                                                                   \
    "metadata:\n"                                                                                  \
    "  name: bert\n"                                                                               \
    "  annotations:\n"                                                                             \
    "    trainhook.io/pip-packages: lightgbm\n"                                                    \
    "    trainhook.io/mounts: sets:/sets:ro\n"                                                     \
    "    trainhook.io/pod-spec-overrides: |\n"                                                     \
    "      - nodeSelector: &pool {pool: !!str a100}\n"                                             \
    "        metadata: {labels: {<<: *pool}}\n"                                                    \
    "        initContainers:\n"                                                                    \
    "        - name: fetch\n"                                                                      \
    "          image: \"train:2\"\n"                                                               \
    "          args:\n"                                                                            \
    "          - >\n"                                                                              \
    "            a text that is longer than the buffer that libyaml starts with\n"                 \
    "    trainhook.io/volume-claim-templates: |\n"                                                 \
    "      - metadata: {name: state}\n"                                                            \
    "        mountPath: /state\n"                                                                  \
    "        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}\n"

#define TEMPLATE(container) "template: {spec: {containers: [{name: " container ", image: train}]}}"

static const char *const jobs[] = {
    "apiVersion: kubeflow.org/v1\n"
    "kind: PyTorchJob\n" METADATA
    "spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, " TEMPLATE("pytorch") "}}}\n",

    "apiVersion: trainer.kubeflow.org/v1alpha1\n"
    "kind: TrainJob\n" METADATA "spec: {runtimeRef: {name: torch}}\n",
};

static const char runtime[] =
    "kind: ClusterTrainingRuntime\n"
    "metadata: {name: torch}\n"
    "spec: {template: {spec: {replicatedJobs: [{name: node, template: {spec: {" TEMPLATE(
        "node") "}}}]}}}\n";

struct attempt {
    struct testbed *testbed;
    enum endpoint endpoint;
    struct span body;
    struct exchange exchange;
    unsigned status;
};

static void require_clean_refusal(void *context)
{
    struct attempt *attempt = context;
    struct outcome outcome = outcome_of(attempt->endpoint, attempt->body, &attempt->exchange);
    require(outcome.status == attempt->status && outcome.refusal &&
                strstr(outcome.refusal, "memory"),
            "when allocation %zu fails, the answer is %u: %s", injection.first_failure,
            outcome.status, outcome.refusal ? outcome.refusal : "allowed");
}

static void exchange_with(struct attempt *attempt, size_t first_failure, size_t second_failure)
{
    injection = (struct injection){ true, first_failure, second_failure };
    testbed_exchange(attempt->testbed, attempt->endpoint, attempt->body, &attempt->exchange);
    injection.armed = false;
}

static void fail_and_check(struct attempt *attempt, size_t first, size_t second, unsigned status)
{
    exchange_with(attempt, first, second);
    attempt->status = status;
    struct arena *scratch = arena_new(SIZE_MAX, NULL);
    require(scratch && arena_run(scratch, require_clean_refusal, attempt) == ARENA_DONE,
            "out of memory");
    arena_free(scratch);
    require(injection.held == 0, "when allocation %zu fails, %ld others leak", first,
            injection.held);
}

static void sweep(struct testbed *testbed, enum endpoint endpoint, const json_t *review)
{
    struct attempt attempt = { testbed, endpoint, span_of(tree_dump(review)) };
    exchange_with(&attempt, 0, 0);
    size_t calls = injection.calls;
    struct outcome healthy = outcome_of(endpoint, attempt.body, &attempt.exchange);
    ck_assert_msg(!healthy.refusal, "%s", healthy.refusal);
    ck_assert(endpoint == ENDPOINT_VALIDATE || healthy.patch);
    ck_assert_uint_ge(calls, 2);

    for (size_t call = 1; call <= calls; call++)
        fail_and_check(&attempt, call, 0, 200);
    /* Then each allocation of the refusal, which starts anew from the body. */
    exchange_with(&attempt, 1, 0);
    review_release(&attempt.exchange);
    for (size_t call = injection.calls; call > 1; call--)
        fail_and_check(&attempt, 1, call, 503);
    ck_assert(tree_equal(testbed_answer(testbed, endpoint, attempt.body).patch, healthy.patch));
}

struct submission {
    struct testbed *testbed;
    json_t *job, *admitted;
};

static struct submission submit(int index)
{
    struct testbed *testbed = testbed_new(documents_of(span_of(policy)),
                                          documents_of(span_of(runtime)), &(struct faults){ 0 });
    json_t *job = json_array_get(documents_of(span_of(jobs[index])), 0);
    struct outcome outcome = testbed_send(testbed, ENDPOINT_MUTATE, review_for(job, NULL));
    ck_assert_msg(outcome.object, "%s", outcome.refusal);
    ck_assert_ptr_nonnull(strstr(tree_dump(outcome.patch), "eth1"));
    return (struct submission){ testbed, job, outcome.object };
}

START_TEST(mutating_a_new_job)
{
    struct submission it = submit(_i);
    sweep(it.testbed, ENDPOINT_MUTATE, review_for(it.job, NULL));
}
END_TEST

START_TEST(validating_a_new_job)
{
    struct submission it = submit(_i);
    sweep(it.testbed, ENDPOINT_VALIDATE, review_for(it.admitted, NULL));
}
END_TEST

START_TEST(updating_a_job)
{
    struct submission it = submit(_i);
    sweep(it.testbed, ENDPOINT_MUTATE, review_for(it.job, it.admitted));
}
END_TEST

START_TEST(admitting_a_pod_with_claims)
{
    struct submission it = submit(_i);
    json_t *pods = testbed_pods(it.testbed, testbed_store(it.testbed, it.admitted), 1);
    sweep(it.testbed, ENDPOINT_MUTATE, review_for(json_array_get(pods, 0), NULL));
    ck_assert_uint_eq(json_object_size(tree_get(it.testbed->objects, "persistentvolumeclaims")), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, mutating_a_new_job, 0, COUNT_OF(jobs));
    tcase_add_loop_test(tests, validating_a_new_job, 0, COUNT_OF(jobs));
    tcase_add_loop_test(tests, updating_a_job, 0, COUNT_OF(jobs));
    tcase_add_loop_test(tests, admitting_a_pod_with_claims, 0, COUNT_OF(jobs));
}
