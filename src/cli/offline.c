#include "cli/offline.h"

#include "admission/rehearsal.h"
#include "base/instant.h"
#include "base/syntax.h"
#include "json/patch.h"
#include "json/tree.h"
#include "policy/inputs.h"
#include "policy/match.h"
#include "sys/files.h"
#include "workload/kind.h"
#include "workload/names.h"

const char *offline_namespace(const struct offline *offline)
{
    return offline->namespace ? offline->namespace : "default";
}

static const char *own_namespace(const json_t *object)
{
    const char *namespace = tree_text(object, "metadata", "namespace");
    return namespace && *namespace ? namespace : NULL;
}

void offline_load_policies(struct offline *offline)
{
    struct list documents = { 0 };
    struct list policies = { 0 };
    bool good = documents_load(&offline->policy_paths, &documents, &offline->faults);
    good &= policies_read(&documents, &policies, &offline->faults);
    if (good && offline->policy_paths.count && !policies.count)
        caution(&offline->faults, "no policies in %s", text_listing(&offline->policy_paths));
    offline->policies = policy_set_new(&policies);
}

static void take_document(struct offline *offline, const struct yaml_document *document)
{
    const struct reader reader = { &offline->faults, document->origin, .document = document };
    json_t *object = document->value;
    const char *name = tree_text(object, "metadata", "name");
    if (!tree_text(object, "apiVersion") || !tree_text(object, "kind"))
        reject(&reader, NULL, "not a Kubernetes object: it needs an apiVersion and a kind");
    else if (!is_cluster_input(object))
        list_add(&offline->documents, document);
    else if (!file_cluster_add(&offline->cluster, object, offline_namespace(offline)))
        reject(&reader, PATH_KEY(PATH_KEY(NULL, "metadata"), "name"), "%s",
               name ? text_format("a different %s is already named %s", tree_text(object, "kind"),
                                  name)
                    : "must be a string");
}

static void load_documents(struct offline *offline)
{
    struct list read = { 0 };
    if (documents_load(&offline->files, &read, &offline->faults) && !read.count)
        refuse(&offline->faults, "no documents in %s", text_listing(&offline->files));
    struct list documents = yaml_unwrap_lists(&read);
    list_each (const struct yaml_document, document, &documents)
        take_document(offline, document);
}

bool offline_read_now(struct offline *offline, const struct usage *usage, int *status)
{
    offline->instant = time(NULL);
    if (!offline->now || instant_read(offline->now, &offline->instant))
        return true;
    *status = usage_error(usage, "--now takes " INSTANT_WORDS ", not \"%s\"", offline->now);
    return false;
}

bool offline_load(struct offline *offline, const struct usage *usage, int *status)
{
    if (!offline->files.count) {
        *status = usage_error(usage, "name the job's file with -f");
        return false;
    }
    if (offline->namespace && !is_dns_label(offline->namespace)) {
        *status = usage_error(usage, "\"%s\" is not the name of a namespace", offline->namespace);
        return false;
    }
    if (!offline_read_now(offline, usage, status))
        return false;
    offline_load_policies(offline);
    load_documents(offline);
    if (faults_refuse(&offline->faults))
        *status = faults_report(&offline->faults);
    return !faults_refuse(&offline->faults);
}

void offline_note(struct offline *offline, const struct verdict *verdict,
                  const struct faults *faults)
{
    const char *about = text_format("%s:%d: %s", verdict->document->origin,
                                    yaml_line(verdict->document, NULL), verdict->title);
    list_each (const struct fault, fault, &faults->warnings)
        caution(&offline->faults, "%s: %s", about, fault->text);
    list_each (const struct fault, fault, &faults->refusals)
        refuse(&offline->faults, "%s: %s", about, fault->text);
    list_each (const char, help, &faults->help)
        list_add(&offline->faults.help, text_format("%s: %s", about, help));
}

const char *object_title(const json_t *object)
{
    const char *name = tree_text(object, "metadata", "name");
    if (!name)
        name = tree_text(object, "metadata", "generateName");
    return text_printable(
        text_format("%s %s",
                    kind_of(object) ? kind_title(kind_of(object)) : tree_text(object, "kind"),
                    name ? name : "(unnamed)"),
        320);
}

/* Passing through in silence would look like approval of what was never judged. */
static void warn_of_lookalike(const json_t *object, struct faults *faults)
{
    const char *api_version = tree_text(object, "apiVersion");
    const char *name = tree_text(object, "kind");
    if (is_policy_kind(api_version, name))
        caution(faults, "not applied to the jobs; pass policies with --policies");
    kinds_each (kind, kinds)
        if (!faults->warnings.count && text_equal_ignoring_case(name, kind->name))
            caution(faults, "%s %s is no kind of training job, so it is unchanged; %s %s is one",
                    api_version, name, kind->api_version, kind->name);
    if (!faults->warnings.count && has_trainhook_annotation(object))
        caution(faults, "%s %s is no kind of training job, so its %s annotations do nothing",
                api_version, name, TRAINHOOK_PREFIX);
}

static void run_job_step(struct offline *offline, const struct kind *kind, struct verdict *verdict)
{
    const struct cluster cluster = file_cluster_interface(&offline->cluster);
    const struct admission admission = { offline->policies, &cluster, .jobs = offline->jobs,
                                         .now = offline->instant, .explain = offline->explain };
    const struct request request = { .namespace = verdict->namespace,
                                     .user = OFFLINE_USER,
                                     .object = verdict->document->value };
    struct decision *decision = &verdict->decision;
    bool is_schedule = !kind_is(kind, request.object);
    (is_schedule ? rehearse_schedule : rehearse_job)(&admission, kind, request, decision);
    faults_add_all(&decision->faults, &offline->cluster.notes);
    offline->cluster.notes = (struct faults){ 0 };
    verdict->is_job = !is_schedule && decision->step == STEP_JOB;
    if (decision->patch)
        decision->patch = patch_between(verdict->document->value, decision->object);
    else
        decision->object = verdict->document->value;
}

struct verdict offline_judge(struct offline *offline, const struct yaml_document *document)
{
    json_t *object = document->value;
    const char *namespace = own_namespace(object);
    struct verdict verdict = { document, object_title(object),
                               .namespace = namespace ? namespace : offline_namespace(offline) };
    const struct kind *kind = kind_of(object);
    if (!kind)
        kind = kind_scheduled_by(tree_text(object, "apiVersion"), tree_text(object, "kind"));
    if (!kind)
        warn_of_lookalike(object, &verdict.decision.faults);
    else if (offline->namespace && !text_equal(offline->namespace, verdict.namespace))
        refuse(&verdict.decision.faults, "its namespace is %s, but -n says %s; remove one of them",
               verdict.namespace, offline->namespace);
    else
        run_job_step(offline, kind, &verdict);
    if (!verdict.decision.object)
        verdict.decision.object = object;
    offline_note(offline, &verdict, &verdict.decision.faults);
    return verdict;
}
