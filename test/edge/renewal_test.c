#include "issuer/renewal.h"
#include "json/tree.h"
#include "support/suite.h"

enum { START = 1800000000, DAY = 86400, LIFETIME = 90 * DAY, MINUTE = 60000 };

static struct list hosts;

static struct renewal_facts on_day(int day, int64_t settled)
{
    hosts = text_split("trainhook.example.com", " ");
    return (struct renewal_facts){ &hosts, LIFETIME, START + day * DAY, .settled = settled };
}

/* Through a Secret, as the next replica would see it. */
static const char *advance(struct keyring *keyring, struct renewal_facts facts)
{
    struct faults faults = { 0 };
    const char *summary = renewal_advance(keyring, &facts, &faults).summary;
    ck_assert(!faults_refuse(&faults));
    json_t *secret = json_object();
    keyring_write(keyring, secret);
    *keyring = keyring_read(secret);
    ck_assert_pstr_eq(keyring_flaw(keyring, facts.now), NULL);
    return summary;
}

static struct keyring issued(void)
{
    struct keyring keyring = { 0 };
    ck_assert_pstr_eq(advance(&keyring, on_day(0, 0)),
                      "issued a certificate, since there is no certificate");
    return keyring;
}

START_TEST(a_renewal_waits_at_each_step)
{
    struct keyring keyring = issued();
    const char *first = keyring.leaf;
    ck_assert_pstr_eq(advance(&keyring, on_day(44, 60 * MINUTE)), NULL);

    ck_assert_pstr_eq(advance(&keyring, on_day(45, 60 * MINUTE)),
                      "began a renewal, since the certificate has less than half a lifetime left");
    const char *second = keyring.next_leaf;
    ck_assert_ptr_nonnull(certificate_signer(keyring.bundle, second));
    ck_assert_pstr_eq(advance(&keyring, on_day(89, MINUTE - 1)), NULL);
    ck_assert_str_eq(keyring.leaf, first);

    ck_assert_ptr_nonnull(advance(&keyring, on_day(45, MINUTE)));
    ck_assert_str_eq(keyring.leaf, second);
    ck_assert(!keyring.next_leaf && !keyring.next_key);
    ck_assert_pstr_eq(advance(&keyring, on_day(45, 10 * MINUTE - 1)), NULL);
    ck_assert_ptr_nonnull(certificate_signer(keyring.bundle, first));

    ck_assert_pstr_eq(advance(&keyring, on_day(45, 10 * MINUTE)), "retired the former CA");
    ck_assert_ptr_null(certificate_signer(keyring.bundle, first));
    ck_assert_pstr_eq(advance(&keyring, on_day(45, 60 * MINUTE)), NULL);
}
END_TEST

START_TEST(a_second_renewal_lets_replicas_catch_up_with_the_first)
{
    struct keyring keyring = issued();
    advance(&keyring, on_day(45, 0));
    advance(&keyring, on_day(45, MINUTE));
    struct renewal_facts facts = on_day(45, 0);
    list_add(&hosts, "another.example.com");
    ck_assert_pstr_eq(advance(&keyring, facts), NULL);
    facts.settled = MINUTE;
    ck_assert_pstr_eq(advance(&keyring, facts),
                      "began a renewal, since the certificate lacks one of the hosts");
    ck_assert(!certificate_missing_host(keyring.next_leaf, &hosts));
}
END_TEST

START_TEST(a_forced_renewal_does_not_wait_and_drops_no_authority)
{
    struct keyring keyring = issued();
    const char *first = keyring.leaf;
    advance(&keyring, on_day(45, 0));
    advance(&keyring, on_day(45, MINUTE));
    struct renewal_facts facts = on_day(45, 0);
    facts.forced = true;
    ck_assert_pstr_eq(advance(&keyring, facts), "began a renewal, since the Secret was deleted");
    ck_assert_ptr_nonnull(certificate_signer(keyring.bundle, first));
}
END_TEST

START_TEST(an_expired_certificate_is_replaced_at_once)
{
    struct keyring alone = issued();
    struct keyring renewing = alone;
    ck_assert_pstr_eq(advance(&alone, on_day(90, 0)),
                      "issued a certificate, since the certificate has expired");

    advance(&renewing, on_day(45, 0));
    const char *next = renewing.next_leaf;
    advance(&renewing, on_day(90, 0));
    ck_assert_str_eq(renewing.leaf, next);
}
END_TEST

START_TEST(a_lost_secret_leaves_the_trusted_authorities_for_the_overlap)
{
    struct keyring former = issued();
    struct keyring keyring = { 0 };
    struct renewal_facts facts = on_day(1, 0);
    facts.trusted = text_format("junk\n%s-----BEGIN CERTIFICATE-----\njunk\n%s%s%s", former.bundle,
                                former.bundle, former.leaf, former.key);
    advance(&keyring, facts);
    const char *own = certificate_signer(keyring.bundle, keyring.leaf);
    ck_assert_str_eq(keyring.bundle, text_format("%s%s", former.bundle, own));
    ck_assert_pstr_eq(advance(&keyring, on_day(1, 10 * MINUTE - 1)), NULL);
    ck_assert_pstr_eq(advance(&keyring, on_day(1, 10 * MINUTE)), "retired the former CA");
    ck_assert_str_eq(keyring.bundle, own);
}
END_TEST

START_TEST(only_the_last_four_unexpired_authorities_are_left)
{
    const char *last_four = "";
    for (int i = 0; i < 4; i++)
        last_four = text_format("%s%s", last_four, issued().bundle);
    const char *trusted = text_format("%s%s", issued().bundle, last_four);
    for (int day = 89; day <= 90; day++) {
        struct keyring keyring = { 0 };
        struct renewal_facts facts = on_day(day, 0);
        facts.trusted = trusted;
        advance(&keyring, facts);
        ck_assert_str_eq(keyring.bundle,
                         text_format("%s%s", day < 90 ? last_four : "",
                                     certificate_signer(keyring.bundle, keyring.leaf)));
    }
}
END_TEST

START_TEST(a_broken_next_pair_is_never_promoted)
{
    struct keyring keyring = issued();
    const char *first = keyring.leaf;
    advance(&keyring, on_day(45, 0));
    keyring.next_key = keyring.key;
    advance(&keyring, on_day(45, MINUTE));
    ck_assert_str_eq(keyring.leaf, first);
    advance(&keyring, on_day(45, MINUTE));
    ck_assert_str_ne(keyring.leaf, first);
}
END_TEST

START_TEST(the_secret_keeps_other_keys)
{
    json_t *secret = parse("{'data': {'note': 'eA==', 'next.crt': 'eA==', 'tls.crt': '!'}}");
    ck_assert_ptr_null(keyring_read(secret).leaf);
    keyring_write(&(struct keyring){ "a", "bb", .key = "ccc" }, secret);
    assert_json(tree_get(secret, "data"),
                "{'note': 'eA==', 'ca.crt': 'YQ==', 'tls.crt': 'YmI=', 'tls.key': 'Y2Nj'}");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_renewal_waits_at_each_step);
    tcase_add_test(tests, a_second_renewal_lets_replicas_catch_up_with_the_first);
    tcase_add_test(tests, a_forced_renewal_does_not_wait_and_drops_no_authority);
    tcase_add_test(tests, an_expired_certificate_is_replaced_at_once);
    tcase_add_test(tests, a_lost_secret_leaves_the_trusted_authorities_for_the_overlap);
    tcase_add_test(tests, only_the_last_four_unexpired_authorities_are_left);
    tcase_add_test(tests, a_broken_next_pair_is_never_promoted);
    tcase_add_test(tests, the_secret_keeps_other_keys);
}
