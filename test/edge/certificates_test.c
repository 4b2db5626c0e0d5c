#include "certs/certificates.h"
#include "support/suite.h"

#include <string.h>

enum { NOW = 1800000000, DAY = 86400 };

static struct certificates make(const char *hosts)
{
    struct list names = text_split(hosts, " ");
    struct certificates made = { 0 };
    ck_assert(certificates_make(&names, NOW, DAY, &made, &(struct faults){ 0 }));
    return made;
}

static bool names(const struct certificates *made, const char *hosts)
{
    struct list wanted = text_split(hosts, " ");
    return !certificate_missing_host(made->leaf, &wanted);
}

START_TEST(a_leaf_names_its_hosts_and_no_others)
{
    struct certificates made = make("a.example.com 10.0.0.1 ::1 *.pods.example.com");
    ck_assert(names(&made, "A.example.com 10.0.0.1 0:0::1 x.pods.example.com *.pods.example.com"));
    ck_assert(!names(&made, "a.example.com b.example.com"));
    ck_assert(!names(&made, "10.0.0.2"));
    ck_assert(!names(&made, "trainhook"));
}
END_TEST

START_TEST(a_leaf_is_good_until_it_expires)
{
    struct certificates made = make("a");
    ck_assert_int_eq(certificate_expiry(made.leaf), NOW + DAY);
    ck_assert_pstr_eq(certificates_flaw(&made, NOW + DAY - 1), NULL);
    ck_assert_pstr_eq(certificates_flaw(&made, NOW + DAY), "the certificate has expired");
}
END_TEST

START_TEST(parts_that_do_not_belong_together_are_flaws)
{
    struct certificates a = make("a");
    struct certificates b = make("a");
    const struct {
        struct certificates parts;
        const char *flaw;
    } cases[] = {
        { { a.authority, NULL, a.key }, "there is no certificate" },
        { { a.authority, "text", a.key }, "there is no certificate" },
        { { a.authority, a.leaf, NULL }, "there is no key" },
        { { a.authority, a.leaf, b.key }, "the key is not the certificate's" },
        { { b.authority, a.leaf, a.key }, "the certificate's CA is missing" },
        { { NULL, a.leaf, a.key }, "the certificate's CA is missing" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_pstr_eq(certificates_flaw(&cases[i].parts, NOW), cases[i].flaw);
    const char *bundle = text_format("%s%s", b.authority, a.authority);
    ck_assert_pstr_eq(certificate_signer(bundle, a.leaf), a.authority);
}
END_TEST

static const char *const bad_hosts[] = {
    "",        ".", "a.",    "a..b",       "-a",    "a-",    "a b",
    "a,DNS:b", "*", "a.*.b", "10.0.0.256", "[::1]", "a:443",
};

START_TEST(a_bad_host_is_refused)
{
    struct list hosts = { 0 };
    list_add(&hosts, bad_hosts[_i]);
    struct faults faults = { 0 };
    ck_assert(!certificates_make(&hosts, NOW, DAY, &(struct certificates){ 0 }, &faults));
    const struct fault *fault = faults.refusals.items[0];
    ck_assert_ptr_nonnull(strstr(fault->text, "is neither a DNS name nor an IP address"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_leaf_names_its_hosts_and_no_others);
    tcase_add_test(tests, a_leaf_is_good_until_it_expires);
    tcase_add_test(tests, parts_that_do_not_belong_together_are_flaws);
    tcase_add_loop_test(tests, a_bad_host_is_refused, 0, COUNT_OF(bad_hosts));
}
