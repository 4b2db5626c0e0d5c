/* Runs every folder of test/cases; its README says what they hold. */
#include "cli/diff.h"
#include "cli/preview.h"
#include "json/tree.h"
#include "policy/fields.h"
#include "policy/inputs.h"
#include "policy/policy.h"
#include "support/apply_patch.h"
#include "support/cases.h"
#include "support/suite.h"
#include "workload/names.h"
#include "yaml/yaml.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_PODS_PER_ROLE = 16 };

static struct list folders;

/* NULL stands for no file. */
static void expect(const struct golden_case *golden, const char *name, const char *actual)
{
    const char *expected = case_file(golden, name);
    if (expected == actual || text_equal(expected, actual))
        return;
    if (text_equal(getenv("GOLDEN"), "rewrite")) {
        case_write(golden, name, actual);
        return;
    }
    /* Printed apart, since Check cuts long messages. */
    (void)fputs(diff_unified(expected ? expected : "", actual ? actual : "", name, false), stderr);
    ck_abort_msg("%s/%s differs from the result (- expected, + actual)", golden->folder, name);
}

static void expect_warnings(const struct golden_case *golden, json_t *first, json_t *second)
{
    struct buffer lines = { 0 };
    array_each (warning, first)
        buffer_format(&lines, "%s\n", json_string_value(warning));
    array_each (warning, second)
        if (!tree_has_text(first, json_string_value(warning)))
            buffer_format(&lines, "%s\n", json_string_value(warning));
    expect(golden, "warnings.txt", lines.bytes);
}

static void check_refused(struct golden_case *golden, struct answer answer)
{
    expect(golden, "refusal.txt", text_format("%s\n", answer.refusal));
    expect(golden, "expected.yaml", NULL);
    expect(golden, "pods.yaml", NULL);
    ck_assert_msg(!answer.patch, "%s: a refusal has a patch", golden->folder);

    bool refuses = case_submit(golden, ENDPOINT_VALIDATE, golden->job).refusal != NULL;
    const char *excuse = case_file(golden, "validate-allows.txt");
    ck_assert_msg(refuses || (excuse && *excuse), "%s: /validate alone allows the job",
                  golden->folder);
    ck_assert_msg(!refuses || !excuse, "%s: /validate refuses, despite validate-allows.txt",
                  golden->folder);
}

static void check_pods(struct golden_case *golden, json_t *stored)
{
    struct faults faults = { 0 };
    const struct cluster cluster = file_cluster_interface(&golden->cluster);
    const json_t *pods =
        preview_pods(stored, golden->namespace, &cluster, MOST_PODS_PER_ROLE, &faults);
    ck_assert_msg(pods, "%s: the Pod step refuses: %s", golden->folder, refusal_message(&faults));
    if (case_file(golden, "pods.yaml"))
        expect(golden, "pods.yaml", yaml_write(pods));
}

static void check_allowed(struct golden_case *golden, json_t *stored)
{
    expect(golden, "refusal.txt", NULL);
    expect(golden, "validate-allows.txt", NULL);
    expect(golden, "expected.yaml", yaml_write(stored));

    struct answer again = case_submit(golden, ENDPOINT_MUTATE, stored);
    ck_assert_msg(!again.refusal, "%s: the second pass refuses: %.1500s", golden->folder,
                  again.refusal);
    ck_assert_msg(!again.patch, "%s: the second pass patches: %.1500s", golden->folder,
                  tree_dump(again.patch));
}

static json_t *patched(const struct golden_case *golden, const json_t *patch)
{
    const char *error = NULL;
    json_t *stored = patch ? apply_patch(golden->job, patch, &error) : golden->job;
    ck_assert_msg(stored, "%s: %s in %.1500s", golden->folder, error, tree_dump(patch));
    return stored;
}

START_TEST(gives_the_expected_result)
{
    struct golden_case *golden = case_load(folders.items[_i]);
    struct answer mutation = case_submit(golden, ENDPOINT_MUTATE, golden->job);
    struct answer validation = { 0 };
    if (mutation.refusal) {
        check_refused(golden, mutation);
    } else {
        json_t *stored = patched(golden, mutation.patch);
        check_allowed(golden, stored);
        validation = case_submit(golden, ENDPOINT_VALIDATE, stored);
        ck_assert_msg(!validation.refusal && !validation.patch,
                      "%s: /validate objects to the result: %.1500s", golden->folder,
                      validation.refusal ? validation.refusal : "with a patch");
        if (tree_get(stored, "metadata", "annotations", ANNOTATION_PLAN))
            check_pods(golden, stored);
    }
    expect_warnings(golden, mutation.warnings, validation.warnings);
}
END_TEST

START_TEST(has_cases)
{
    ck_assert_uint_gt(folders.count, 0);
}
END_TEST

/* Of struct golden_case. A refusal does not show that a kind or a field is merged. */
static struct list allowed_cases(void)
{
    struct list cases = { 0 };
    list_each (const char, folder, &folders) {
        struct golden_case *golden = case_load(folder);
        if (case_file(golden, "expected.yaml"))
            list_add(&cases, golden);
    }
    return cases;
}

START_TEST(every_kind_has_a_case)
{
    struct list cases = allowed_cases();
    kinds_each (kind, kinds) {
        bool found = false;
        list_each (const struct golden_case, golden, &cases)
            found |= golden->kind == kind;
        ck_assert_msg(found, "no case for %s %s", kind->api_version, kind->name);
    }
}
END_TEST

static void note_fields(const struct list *overrides, bool *used)
{
    list_each (const struct override, override, overrides) {
        struct list settings = { 0 };
        list_add_all(&settings, &override->settings);
        list_add_all(&settings, &override->job);
        list_each (const struct container_override, container, &override->containers)
            list_add_all(&settings, &container->settings);
        list_each (const struct setting, setting, &settings)
            used[field_id(setting->field)] = true;
    }
}

START_TEST(every_field_has_a_case)
{
    bool used[FIELD_COUNT] = { false };
    struct list cases = allowed_cases();
    list_each (const struct golden_case, golden, &cases) {
        struct inputs inputs = { 0 };
        inputs_read(tree_get(golden->job, "metadata", "annotations"), PLAN_VERSION, NULL, &inputs,
                    &(struct faults){ 0 });
        note_fields(&inputs.overrides, used);
        list_each (const struct policy, policy, &golden->policies) {
            note_fields(&policy->defaults, used);
            note_fields(&policy->enforced, used);
        }
    }
    for (size_t i = 0; i < FIELD_COUNT; i++)
        ck_assert_msg(used[i], "no case for row %zu of the fields, %s", i, field_name(&fields[i]));
}
END_TEST

void add_tests(TCase *tests)
{
    const char *pattern = getenv("CASES");
    bool all = !pattern || !*pattern;
    folders = case_folders(all ? "*" : pattern);
    tcase_add_test(tests, has_cases);
    tcase_add_loop_test(tests, gives_the_expected_result, 0, (int)folders.count);
    if (all) {
        tcase_add_test(tests, every_kind_has_a_case);
        tcase_add_test(tests, every_field_has_a_case);
    }
}
