#include "live/audit.h"
#include "cli/columns.h"
#include "cli/commands.h"
#include "cli/offline.h"
#include "json/tree.h"

#include <stdio.h>

static size_t count_of(json_t *jobs, const char *member, const char *value)
{
    size_t count = 0;
    array_each (job, jobs)
        count += text_equal(tree_text(job, member), value);
    return count;
}

static void add_row(struct columns *table, const json_t *job, const json_t *finding)
{
    columns_add(table, tree_text(job, "namespace"),
                text_format("%s/%s", tree_text(job, "kind"), tree_text(job, "name")),
                tree_text(job, "verdict"), tree_text(job, "plan"), tree_text(finding, "message"));
}

static void print_jobs(json_t *jobs, bool with_namespace)
{
    struct columns table = { 0 };
    columns_add(&table, "NAMESPACE", "JOB", "VERDICT", "PLAN", "FINDING");
    array_each (job, jobs) {
        array_each (finding, tree_get(job, "findings"))
            add_row(&table, job, finding);
        if (json_array_size(tree_get(job, "findings")) == 0 &&
            !text_equal(tree_text(job, "plan"), "current"))
            add_row(&table, job, NULL);
    }
    columns_print(&table, with_namespace ? 0 : 1);
    printf("%s", table.rows.count > 1 ? "\n" : "");
}

static void print_totals(json_t *totals)
{
    struct columns table = { 0 };
    columns_add(&table, "POLICY", "RULE", "REFUSED", "WARNED");
    array_each (total, totals)
        columns_add(&table, tree_text(total, "policy"), tree_text(total, "rule"),
                    tree_dump(tree_get(total, "refused")), tree_dump(tree_get(total, "warned")));
    columns_print(&table, 0);
    printf("%s", table.rows.count > 1 ? "\n" : "");
}

static void print_summary(json_t *jobs)
{
    static const char *const counts[][3] = {
        { "verdict", "warned", "would be warned" },
        { "verdict", "unknown", "could not be judged" },
        { "plan", "outdated", "with an outdated plan" },
        { "plan", "none", "with no plan" },
        { "plan", "unreadable", "with an unreadable plan" },
    };
    printf("%zu job%s: %zu would be refused", json_array_size(jobs),
           json_array_size(jobs) == 1 ? "" : "s", count_of(jobs, "verdict", "refused"));
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        if (count_of(jobs, counts[i][0], counts[i][1]) > 0)
            printf(", %zu %s", count_of(jobs, counts[i][0], counts[i][1]), counts[i][2]);
    puts("");
}

static int audit(struct offline *offline, const struct kubectl *kubectl, bool as_json)
{
    struct faults *faults = &offline->faults;
    if (offline->policy_paths.count > 0)
        offline_load_policies(offline);
    else
        offline->policies = live_policies(kubectl, faults);
    const struct admission admission = { offline->policies, .jobs = offline->jobs,
                                         .now = offline->instant };
    json_t *report = faults_refuse(faults) ? NULL : audit_jobs(kubectl, admission, faults);
    if (faults_report(faults) != EXIT_FINE)
        return EXIT_REFUSED;
    json_t *jobs = tree_get(report, "jobs");
    if (as_json) {
        puts(json_dumps(report, JSON_INDENT(2)));
    } else {
        print_jobs(jobs, kubectl->all_namespaces);
        print_totals(tree_get(report, "totals"));
        print_summary(jobs);
    }
    return count_of(jobs, "verdict", "refused") > 0 ? EXIT_REFUSED : EXIT_FINE;
}

int command_audit(int argc, char **argv)
{
    struct offline offline = { 0 };
    struct kubectl kubectl = { 0 };
    const char *format = "text";
    const struct flag flags[] = {
        { "policies", 0, "PATH", "a file or a folder of policies, in place of the cluster's",
          .list = &offline.policy_paths },
        NAMESPACE_FLAG(&kubectl),
        KUBECTL_FLAGS(&kubectl),
        JUDGING_FLAGS(&offline),
        { "output", 'o', "FORMAT", "text (default) or json", .text = &format,
          .choices = KEYS("text", "json") },
        { 0 },
    };
    const struct usage usage = {
        .command = "audit",
        .synopsis = "[--policies PATH]... [FLAG]...",
        .summary =
            "Shows which live jobs the policies would refuse or warn of, if their authors\n"
            "submitted them again, and which have no plan or an outdated one. Changes nothing,\n"
            "and exits with 1 if any would be refused.",
        .flags = flags,
    };
    int status = EXIT_FINE;
    if (!options_parse(&usage, argc, argv, &status) || !offline_read_now(&offline, &usage, &status))
        return status;
    return audit(&offline, &kubectl, text_equal(format, "json"));
}
