#include "admission/stored.h"
#include "cli/commands.h"
#include "cli/explanation.h"
#include "cli/offline.h"
#include "json/tree.h"
#include "live/jobs.h"

#include <stdio.h>

struct explainer {
    struct offline offline;
    struct kubectl kubectl;
    struct list names; /* of char: KIND/NAME */
    const char *format;
    size_t printed;
};

static json_t *texts_of(const struct list *faults)
{
    json_t *texts = json_array();
    list_each (const struct fault, fault, faults)
        json_array_append_new(texts, json_string(fault->text));
    return texts;
}

static void print_report(struct explainer *explainer, json_t *report, json_t *explanation,
                         void (*print_text)(const json_t *report))
{
    bool as_json = text_equal(explainer->format, "json");
    for (const char *const *list = KEYS("refusals", "warnings", "policies", "claimsLeftOut",
                                        "entries", "variables", "exceptions", "jobValues", "roles");
         as_json && *list; list++)
        if (!tree_get(report, *list))
            json_object_set_new(report, *list, json_array());
    json_object_update(report, explanation);
    if (explainer->printed++ && !as_json)
        puts("");
    if (as_json)
        puts(json_dumps(report, JSON_INDENT(2)));
    else
        print_text(report);
}

static void explain_submit(struct explainer *explainer, const struct yaml_document *document)
{
    const struct verdict verdict = offline_judge(&explainer->offline, document);
    const struct faults *faults = &verdict.decision.faults;
    if (verdict.is_job)
        print_report(explainer,
                     json_pack("{s:s, s:s, s:b, s:o, s:o}", "job", verdict.title, "namespace",
                               verdict.namespace, "allowed", !faults_refuse(faults), "refusals",
                               texts_of(&faults->refusals), "warnings",
                               texts_of(&faults->warnings)),
                     verdict.decision.explanation, print_submit);
}

static void explain_stored(struct explainer *explainer, json_t *object)
{
    struct faults *faults = &explainer->offline.faults;
    const char *title = object_title(object);
    const char *namespace = tree_text(object, "metadata", "namespace");
    namespace = namespace ? namespace : offline_namespace(&explainer->offline);
    if (!kind_of(object)) {
        refuse(faults, "%s is no training job, and belongs to none", title);
        return;
    }
    const struct stored_job job = stored_job_of(kind_of(object), object, namespace);
    if (!job.plan) {
        refuse(faults, "%s has no plan: %s", title,
               job.flaw ? job.flaw : "it was not sent to trainhook when it was created");
        return;
    }
    if (job.flaw)
        caution(faults,
                "%s: some sources may be wrong, since its plan is from a newer trainhook: %s",
                title, job.flaw);
    print_report(
        explainer,
        json_pack("{s:s, s:s, s:b}", "job", title, "namespace", namespace, "allowed", true),
        explain_stored_job(&job), print_stored);
}

static void explain_files(struct explainer *explainer)
{
    struct offline *offline = &explainer->offline;
    list_each (const struct yaml_document, document, &offline->documents)
        if (offline->policy_paths.count == 0 && kind_of(document->value) &&
            plan_annotation(document->value))
            explain_stored(explainer, document->value);
        else
            explain_submit(explainer, document);
    if (!explainer->printed && !faults_refuse(&offline->faults))
        refuse(&offline->faults, "no training job in %s", text_listing(&offline->files));
}

static void explain_live(struct explainer *explainer, struct named_object named)
{
    struct faults *faults = &explainer->offline.faults;
    const struct kind *kind = kind_called(named.kind);
    const struct query query = { named.kind, .name = named.name };
    const struct findings found =
        kind ? get_jobs(&explainer->kubectl, kind, query) : kubectl_get(&explainer->kubectl, query);
    if (found.status != FOUND)
        refuse(faults, "%s", found.cause);
    else if (json_array_size(found.kept) == 0)
        refuse(faults, "no namespace has %s/%s", named.kind, named.name);
    array_each (object, found.kept) {
        json_t *job = job_above(&explainer->kubectl, object, faults);
        if (job)
            explain_stored(explainer, job);
    }
}

static const char *why_misused(const struct explainer *explainer)
{
    const struct offline *offline = &explainer->offline;
    const struct kubectl *kubectl = &explainer->kubectl;
    list_each (const char, name, &explainer->names)
        if (!named_object_of(name).name)
            return text_format("\"%s\" is not KIND/NAME; name a file with -f", name);
    if (explainer->names.count == 0 && offline->files.count == 0)
        return "name a job as KIND/NAME, or its file with -f";
    if (explainer->names.count == 0)
        return kubectl->all_namespaces || kubectl->context || kubectl->kubeconfig
                   ? "-A, --context and --kubeconfig are for a live job, and not for -f"
                   : NULL;
    if (offline->files.count > 0)
        return "give KIND/NAME or -f, and not both";
    return offline->policy_paths.count > 0 || offline->now
               ? "a live job is explained by its own plan; `audit` tries other policies on it"
               : NULL;
}

int command_explain(int argc, char **argv)
{
    struct explainer explainer = { .offline.explain = true, .format = "text" };
    const struct flag flags[] = {
        OFFLINE_FLAGS(&explainer.offline),
        KUBECTL_FLAGS(&explainer.kubectl),
        { "output", 'o', "FORMAT", "text (default) or json", .text = &explainer.format,
          .choices = KEYS("text", "json") },
        { 0 },
    };
    const struct usage usage = {
        .command = "explain",
        .synopsis = "KIND/NAME... | -f FILE [--policies PATH]... [FLAG]...",
        .summary =
            "Shows where each value of a training job comes from. A live job, or a saved one\n"
            "with no --policies, is explained by its own plan. Any other is submitted to the\n"
            "policies, and explained even if they refuse it.",
        .flags = flags,
        .operands = &explainer.names,
        .takes_jobs = true,
    };
    int status = EXIT_FINE;
    if (!options_parse(&usage, argc, argv, &status))
        return status;
    if (why_misused(&explainer))
        return usage_error(&usage, "%s", why_misused(&explainer));
    explainer.kubectl.namespace = explainer.offline.namespace;
    list_each (const char, name, &explainer.names)
        explain_live(&explainer, named_object_of(name));
    if (explainer.names.count == 0 && !offline_load(&explainer.offline, &usage, &status))
        return status;
    if (explainer.names.count == 0)
        explain_files(&explainer);
    return faults_report(&explainer.offline.faults);
}
