#include "base/arena.h"
#include "json/tree.h"
#include "policy/match.h"
#include "policy/match_index.h"
#include "policy/pattern.h"
#include "support/faults.h"
#include "support/suite.h"

#include <fnmatch.h>
#include <string.h>

static struct policy *policy(const char *name, const char *namespace, const char *spec)
{
    struct faults faults = { 0 };
    json_t *document =
        json_pack("{s:s, s:s, s:{s:s, s:s*}, s:O}", "apiVersion", POLICY_API_VERSION, "kind",
                  namespace ? "TrainingPolicy" : "ClusterTrainingPolicy", "metadata", "name", name,
                  "namespace", namespace, "spec", parse_yaml(spec)->value);
    struct policy *read = policy_read(document, &(struct reader){ &faults, "test" });
    assert_refusals(&faults, "");
    return read;
}

struct namespace
{
    json_t *labels;
    int reads;
};

static json_t *read_labels(void *context)
{
    struct namespace *namespace = context;
    namespace->reads++;
    return namespace->labels;
}

static struct subject subject_in(struct namespace *namespace)
{
    return (struct subject){ "JobSet", "team-a",
                             parse("{'profile': 'nccl', 'empty': '', 'odd': 1}"), read_labels,
                             namespace };
}

#define EXPRESSION(text) "selector: {matchExpressions: [{" text "}]}"

/* clang-format off */
static const struct {
    const char *namespace, *match, *mismatch;
} terms[] = {
    { NULL, "", NULL },
    { "team-a", "", NULL },
    { "team-b", "", "metadata.namespace: the job is in team-a, not in team-b" },
    { "team-b", "namespaces: ['*']", "metadata.namespace: the job is in team-a, not in team-b" },
    { NULL, "kinds: [Job, JobSet]", NULL },
    { NULL, "kinds: [Job, MPIJob]", "match.kinds: JobSet is not one of Job, MPIJob" },
    { NULL, "namespaces: [x, team-a]", NULL },
    { NULL, "namespaces: ['team-a*']", NULL },
    { NULL, "namespaces: ['*-a']", NULL },
    { NULL, "namespaces: ['*team-a']", NULL },
    { NULL, "namespaces: ['*m*']", NULL },
    { NULL, "namespaces: [team, 't*b']", "match.namespaces: team-a is not one of team, t*b" },
    { NULL, "selector: {}", NULL },
    { NULL, "selector: {matchLabels: {profile: nccl, empty: ''}}", NULL },
    { NULL, "selector: {matchLabels: {profile: nccl, other: ''}}",
      "match.selector: label other is not set, but must be \"\"" },
    { NULL, EXPRESSION("key: profile, operator: In, values: [a, nccl]"), NULL },
    { NULL, EXPRESSION("key: profile, operator: In, values: [a, b]"),
      "match.selector: label profile is \"nccl\", but must be one of a, b" },
    { NULL, EXPRESSION("key: other, operator: NotIn, values: [nccl]"), NULL },
    { NULL, EXPRESSION("key: profile, operator: NotIn, values: [nccl]"),
      "match.selector: label profile is \"nccl\", but must not be nccl" },
    { NULL, EXPRESSION("key: empty, operator: Exists"), NULL },
    { NULL, EXPRESSION("key: other, operator: Exists"),
      "match.selector: label other is not set, but must be set" },
    { NULL, EXPRESSION("key: other, operator: DoesNotExist"), NULL },
    { NULL, EXPRESSION("key: profile, operator: DoesNotExist"),
      "match.selector: label profile is \"nccl\", but must not be set" },
    { NULL, "namespaceSelector: {matchLabels: {tier: gpu}}", NULL },
    { NULL, "kinds: [JobSet], namespaceSelector: {matchLabels: {tier: cpu}}",
      "match.namespaceSelector: label tier is \"gpu\", but must be cpu" },
};
/* clang-format on */

START_TEST(every_term_must_hold)
{
    struct list policies = { 0 };
    list_add(&policies,
             policy("p", terms[_i].namespace, text_format("match: {%s}", terms[_i].match)));
    struct subject subject = subject_in(&(struct namespace){ parse("{'tier': 'gpu'}") });
    ck_assert_pstr_eq(policy_mismatch(policies.items[0], &subject), terms[_i].mismatch);
    ck_assert_uint_eq(policies_matching(policy_set_new(&policies), &subject).count,
                      !terms[_i].mismatch);
}
END_TEST

START_TEST(reads_the_namespace_once_and_only_to_decide)
{
    struct namespace unknown = { 0 };
    struct subject subject = subject_in(&unknown);
    struct list policies = { 0 };
    list_add(&policies, policy("a", NULL, "match: {namespaceSelector: {}}"));
    list_add(&policies,
             policy("b", NULL, "match: {kinds: [Job], namespaceSelector: {matchLabels: {a: b}}}"));
    ck_assert_uint_eq(policies_matching(policy_set_new(&policies), &subject).count, 1);
    ck_assert_int_eq(unknown.reads, 0);

    list_add(
        &policies,
        policy(
            "c", NULL,
            "match: {namespaceSelector: {matchExpressions: [{key: a, operator: DoesNotExist}]}}"));
    ck_assert_uint_eq(policies_matching(policy_set_new(&policies), &subject).count, 1);
    ck_assert_str_eq(policy_mismatch(policies.items[2], &subject),
                     "match.namespaceSelector: the labels of namespace team-a are not known");
    ck_assert_int_eq(unknown.reads, 1);
}
END_TEST

START_TEST(orders_by_scope_priority_and_name)
{
    struct list policies = { 0 };
    list_add(&policies, policy("a", "team-a", "priority: -9"));
    list_add(&policies, policy("b", NULL, "priority: 2147483647"));
    list_add(&policies, policy("d", NULL, "priority: -1"));
    list_add(&policies, policy("c", NULL, "priority: -1"));
    struct subject subject = subject_in(NULL);
    struct list matching = policies_matching(policy_set_new(&policies), &subject);
    struct buffer names = { 0 };
    list_each (const struct policy, each, &matching)
        buffer_add(&names, each->name);
    ck_assert_str_eq(buffer_text(&names), "cdba");
    ck_assert_uint_eq(policies_matching(NULL, &subject).count, 0);
}
END_TEST

static const struct {
    const char *before, *after;
} misses[] = {
    { "priority: ", "\nmatch: {kinds: [Job, TFJob]}" },
    { "match: {namespaces: [team-", "]}" },
    { "match: {namespaces: [x, 'team-", "-*']}" },
    { "match: {namespaces: ['team-*-", "']}" },
    { "match: {namespaces: ['team-*'], selector: {matchLabels: {profile: p", "}}}" },
    { "match: {selector: {matchExpressions: [{operator: Exists, key: k", "}]}}" },
};

START_TEST(the_index_stops_nearly_all_that_do_not_match)
{
    struct list policies = { 0 };
    for (int i = 0; i < 500; i++) {
        list_add(&policies,
                 policy("p", NULL, text_format("%s%d%s", misses[_i].before, i, misses[_i].after)));
        list_add(&policies, policy("p", text_format("team-%d", i), "{priority: 0}"));
    }
    struct subject subject = subject_in(NULL);
    ck_assert_uint_le(match_candidates(match_index_new(&policies), &policies, &subject).count, 10);
}
END_TEST

/* The `number`th of all words over an alphabet, shortest first. */
static const char *word(const char *alphabet, size_t number)
{
    struct buffer text = { 0 };
    for (; number > 0; number = (number - 1) / strlen(alphabet))
        buffer_add_bytes(&text, &alphabet[(number - 1) % strlen(alphabet)], 1);
    return buffer_text(&text);
}

START_TEST(patterns_agree_with_fnmatch)
{
    for (size_t p = 0; p < 1093; p++) {
        const char *pattern = word("a/*", p);
        for (size_t t = 0; t < 127; t++) {
            const char *text = word("a/", t);
            if (pattern_matches(pattern, text) != (fnmatch(pattern, text, 0) == 0))
                ck_abort_msg("%s on %s", pattern, text);
        }
    }
    ck_assert(!pattern_matches("a?", "ab"));
}
END_TEST

/* A matcher that backtracked would not finish. */
START_TEST(patterns_do_not_backtrack)
{
    enum { LENGTH = 1000000 };
    char *text = memset(arena_alloc(LENGTH + 1), 'a', LENGTH);
    ck_assert(!pattern_matches("*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b*", text));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_term_must_hold, 0, COUNT_OF(terms));
    tcase_add_test(tests, reads_the_namespace_once_and_only_to_decide);
    tcase_add_test(tests, orders_by_scope_priority_and_name);
    tcase_add_loop_test(tests, the_index_stops_nearly_all_that_do_not_match, 0, COUNT_OF(misses));
    tcase_add_test(tests, patterns_agree_with_fnmatch);
    tcase_add_test(tests, patterns_do_not_backtrack);
}
