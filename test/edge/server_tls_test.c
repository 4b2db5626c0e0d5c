/* When a certificate from files is taken up, by a clock that the test sets. */
#include "certs/certificates.h"
#include "certs/tls.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { START = 1800000000, HOUR = 3600, DAY = 24 * HOUR };

static time_t now;
static char folder[64];
static struct tls tls;

/* Takes the place of the C library's. */
time_t time(time_t *timer)
{
    if (timer)
        *timer = now;
    return now;
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

/* Returns its expiry. */
static time_t write_pair(struct tls_files paths, time_t valid_from)
{
    struct faults faults = { 0 };
    struct list hosts = text_split("localhost", " ");
    struct certificates made;
    ck_assert(certificates_make(&hosts, valid_from + HOUR, DAY, &made, &faults));
    write_file(paths.certificate, made.leaf);
    write_file(paths.key, made.key);
    return certificate_expiry(made.leaf);
}

static void set_up(void)
{
    struct faults faults = { 0 };
    snprintf(folder, sizeof folder, "/tmp/trainhook-test-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    const struct tls_files paths = { text_format("%s/tls.crt", folder),
                                     text_format("%s/tls.key", folder) };
    now = START;
    write_pair(paths, now);
    ck_assert(tls_open(&tls, paths, &faults));
}

static void tear_down(void)
{
    tls_close(&tls);
    unlink(tls.paths.certificate);
    unlink(tls.paths.key);
    rmdir(folder);
}

START_TEST(a_little_clock_skew_is_allowed)
{
    time_t expiry = write_pair(tls.paths, START + 180);
    tls_refresh(&tls, true);
    ck_assert_int_eq(tls.expiry, expiry);
    ck_assert(!tls.reloads.failing);
}
END_TEST

START_TEST(an_early_certificate_waits_until_it_is_valid)
{
    time_t old = tls.expiry;
    time_t expiry = write_pair(tls.paths, START + 181);
    tls_refresh(&tls, true);
    now = START + 180;
    tls_refresh(&tls, true);
    ck_assert_int_eq(tls.expiry, old);
    ck_assert(tls.reloads.failing);

    now++;
    tls_refresh(&tls, false);
    ck_assert_int_eq(tls.expiry, expiry);
    ck_assert(!tls.reloads.failing);
    tls_refresh(&tls, false);
    ck_assert_uint_eq(tls.reloads.successes, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_little_clock_skew_is_allowed);
    tcase_add_test(tests, an_early_certificate_waits_until_it_is_valid);
}
