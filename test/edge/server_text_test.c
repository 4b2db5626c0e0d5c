/* What the server reads from flags and writes to its metrics page. */
#include "metrics/metrics.h"
#include "server/address.h"
#include "support/suite.h"
#include "sys/duration.h"

#include <string.h>

static const struct {
    const char *text;
    int64_t milliseconds;
} durations[] = {
    { "0", 0 },       { "0s", 0 },       { "250ms", 250 },     { "1.5s", 1500 },
    { "10s", 10000 }, { "1m0s", 60000 }, { "1h30m", 5400000 }, { "90d", 7776000000 },
    { NULL, -1 },     { "", -1 },        { "5", -1 },          { "s", -1 },
    { "-1s", -1 },    { " 1s", -1 },     { "1s ", -1 },        { "1e3s", -1 },
    { "0x1s", -1 },   { "1.2.3s", -1 },  { "nans", -1 },       { "99999999999999999999d", -1 },
};

START_TEST(reads_durations)
{
    ck_assert_int_eq(duration_parse(durations[_i].text), durations[_i].milliseconds);
}
END_TEST

static const struct {
    const char *text, *host; /* no host: not an address */
    unsigned port;
} addresses[] = {
    { "127.0.0.1:8443", "127.0.0.1", 8443 },
    { "localhost:65535", "localhost", 65535 },
    { "[::1]:0", "::1", 0 },
    { ":8443", "", 8443 },
    { "8443" },
    { "::1:8443" },
    { "[::1]" },
    { "[]:1" },
    { "localhost:" },
    { "localhost:https" },
    { "localhost:65536" },
};

START_TEST(reads_addresses)
{
    struct address address;
    ck_assert_int_eq(address_parse(addresses[_i].text, &address), addresses[_i].host != NULL);
    if (!addresses[_i].host)
        return;
    ck_assert_str_eq(address.host, addresses[_i].host);
    ck_assert_uint_eq(address.port, addresses[_i].port);
    ck_assert_str_eq(address_text(address), addresses[_i].text);
}
END_TEST

static struct metrics metrics;

static void count_refusal(const char *policy, uint64_t microseconds)
{
    struct decision decision = { .step = STEP_JOB, .kind = "JobSet" };
    faults_add(&decision.faults, FAULT("enforced", .policy = policy, .text = "one fault"));
    faults_add(&decision.faults, FAULT("enforced", .policy = policy, .text = "another"));
    metrics_count_decision(&metrics, ENDPOINT_MUTATE, &decision, microseconds);
}

static const char *finish_page(void)
{
    struct buffer page = { 0 };
    metrics_write(&metrics, &page);
    metrics_close(&metrics);
    return buffer_text(&page);
}

START_TEST(escapes_labels_and_counts_a_policy_once_for_each_review)
{
    metrics_init(&metrics);
    count_refusal("a\"b\\c\nd", 1);
    ck_assert_ptr_nonnull(
        strstr(finish_page(), "_refusals_total{policy=\"a\\\"b\\\\c\\\\nd\"} 1\n"));
}
END_TEST

START_TEST(bounds_the_policy_label)
{
    metrics_init(&metrics);
    for (int i = 0; i < MAX_POLICY_LABELS + 50; i++)
        count_refusal(text_format("p%d", i), 1);
    count_refusal("p0", 1);
    const char *page = finish_page();
    ck_assert_ptr_nonnull(strstr(page, "{policy=\"p0\"} 2\n"));
    ck_assert_ptr_nonnull(strstr(page, "{policy=\"other\"} 50\n"));
    ck_assert_ptr_null(strstr(page, text_format("\"p%d\"", MAX_POLICY_LABELS)));
}
END_TEST

START_TEST(buckets_are_cumulative_and_include_their_bound)
{
    metrics_init(&metrics);
    count_refusal(NULL, 250);
    count_refusal(NULL, 251);
    count_refusal(NULL, 11000000);
    const char *page = finish_page();
    ck_assert_ptr_nonnull(strstr(page, "\"mutate\",le=\"0.00025\"} 1\n"));
    ck_assert_ptr_nonnull(strstr(page, "\"mutate\",le=\"10\"} 2\n"));
    ck_assert_ptr_nonnull(strstr(page, "\"mutate\",le=\"+Inf\"} 3\n"));
    ck_assert_ptr_nonnull(strstr(page, "_sum{endpoint=\"mutate\"} 11.000501\n"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, reads_durations, 0, COUNT_OF(durations));
    tcase_add_loop_test(tests, reads_addresses, 0, COUNT_OF(addresses));
    tcase_add_test(tests, escapes_labels_and_counts_a_policy_once_for_each_review);
    tcase_add_test(tests, bounds_the_policy_label);
    tcase_add_test(tests, buckets_are_cumulative_and_include_their_bound);
}
