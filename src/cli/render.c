#include "cli/commands.h"
#include "cli/diff.h"
#include "cli/offline.h"
#include "cli/preview.h"
#include "json/tree.h"
#include "policy/plan.h"
#include "workload/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { DEFAULT_PODS_PER_ROLE = 16 };

struct render {
    struct offline offline;
    const char *format, *max_pods;
    bool pods;
    size_t printed;
};

static int64_t most_pods(const struct render *render)
{
    return render->max_pods ? text_to_count(render->max_pods) : DEFAULT_PODS_PER_ROLE;
}

static void print_value(struct render *render, const json_t *value)
{
    if (text_equal(render->format, "yaml"))
        printf("%s%s", render->printed++ ? "---\n" : "", yaml_write(value));
    else
        puts(json_dumps(value, JSON_INDENT(2)));
}

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && !(no_colour && *no_colour) &&
           !text_equal(getenv("TERM"), "dumb");
}

static void print_pods(struct render *render, const struct verdict *verdict)
{
    struct faults faults = { 0 };
    const struct cluster cluster = file_cluster_interface(&render->offline.cluster);
    const json_t *preview = preview_pods(verdict->decision.object, verdict->namespace, &cluster,
                                         most_pods(render), &faults);
    if (preview)
        print_value(render, preview);
    offline_note(&render->offline, verdict, &faults);
}

/* The plan is one long line that says nothing new, and would come first. */
static const char *diff_of(const struct verdict *verdict)
{
    const char *const *annotations = KEYS("metadata", "annotations");
    json_t *before = verdict->document->value;
    json_t *after = tree_draft(verdict->decision.object);
    tree_put(after, KEYS("metadata", "annotations", ANNOTATION_PLAN), plan_annotation(before));
    if (json_object_size(tree_at(after, annotations)) == 0)
        tree_put(after, annotations, tree_at(before, annotations));
    return diff_unified(yaml_write(before), yaml_write(after), verdict->title, wants_colour());
}

static void print_verdict(struct render *render, const struct verdict *verdict)
{
    const struct decision *decision = &verdict->decision;
    if (render->pods) {
        if (verdict->is_job)
            print_pods(render, verdict);
    } else if (text_equal(render->format, "patch")) {
        print_value(render, decision->patch ? decision->patch : json_array());
    } else if (text_equal(render->format, "diff")) {
        printf("%s", diff_of(verdict));
    } else {
        print_value(render, decision->object);
    }
}

static const char *flags_fault(const struct render *render)
{
    if (render->pods && !text_among(render->format, KEYS("yaml", "json")))
        return "with --pods, -o takes yaml or json";
    if (most_pods(render) < 1)
        return text_format("--max-pods takes a number from 1, not \"%s\"", render->max_pods);
    return render->max_pods && !render->pods ? "--max-pods needs --pods" : NULL;
}

int command_render(int argc, char **argv)
{
    struct render render = { .format = "yaml" };
    const struct flag flags[] = {
        OFFLINE_FLAGS(&render.offline),
        { "output", 'o', "FORMAT", "yaml (default), json, patch or diff", .text = &render.format,
          .choices = KEYS("yaml", "json", "patch", "diff") },
        { "pods", .help = "print each Pod's init env and claims instead", .on = &render.pods },
        { "max-pods", 0, "N", "with --pods: how many of each role (default: 16)",
          .text = &render.max_pods },
        { 0 },
    };
    const struct usage usage = {
        .command = "render",
        .synopsis = "-f FILE [--policies PATH]... [FLAG]...",
        .summary = "Prints training jobs as the server would store them, or why it would refuse "
                   "them.\nIt needs no cluster. Other documents pass through unchanged.",
        .flags = flags,
    };
    int status = EXIT_FINE;
    if (!options_parse(&usage, argc, argv, &status))
        return status;
    if (flags_fault(&render))
        return usage_error(&usage, "%s", flags_fault(&render));
    if (!offline_load(&render.offline, &usage, &status))
        return status;

    list_each (const struct yaml_document, document, &render.offline.documents) {
        struct verdict verdict = offline_judge(&render.offline, document);
        if (!faults_refuse(&verdict.decision.faults))
            print_verdict(&render, &verdict);
    }
    return faults_report(&render.offline.faults);
}
