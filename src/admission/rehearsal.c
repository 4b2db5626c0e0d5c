#include "admission/rehearsal.h"

#include "claims/volumes.h"
#include "json/tree.h"
#include "policy/inputs.h"
#include "policy/plan.h"
#include "workload/names.h"
#include "workload/owners.h"

/* The controller adds the minutes since 1970 to the name. */
#define RUN_SUFFIX "-30000000"

void rehearse_job(const struct admission *admission, const struct kind *kind,
                  struct request request, struct decision *decision)
{
    request = (struct request){
        .operation = "CREATE",
        .api_version = kind->api_version,
        .kind = kind->name,
        .namespace = request.namespace,
        .user = request.user,
        .object =
            kind->hooks.with_defaults ? kind->hooks.with_defaults(request.object) : request.object,
    };
    admit(admission, ENDPOINT_MUTATE, &request, decision);
    if (faults_refuse(&decision->faults))
        return;
    struct admission again = *admission;
    struct decision validation = { 0 };
    again.explain = false;
    request.object = decision->object;
    admit(&again, ENDPOINT_VALIDATE, &request, &validation);
    faults_add_new(&decision->faults, &validation.faults, &decision->faults);
}

static json_t *next_run(const struct kind *kind, const json_t *schedule)
{
    const json_t *template = tree_at(schedule, kind->schedule.job_at);
    const char *name = tree_text(schedule, "metadata", "name");
    json_t *job = json_pack("{s:s, s:s, s:{s:s+}}", "apiVersion", kind->api_version, "kind",
                            kind->name, "metadata", "name", name ? name : "unnamed", RUN_SUFFIX);
    tree_put(job, KEYS("spec"), tree_get(template, "spec"));
    for (const char *const *map = KEYS("labels", "annotations"); *map; map++)
        tree_put(job, KEYS("metadata", *map), tree_get(template, "metadata", *map));
    return job;
}

static void warn_of_retained_claims(const json_t *job, struct faults *faults)
{
    const char *cause = NULL;
    const struct plan *plan = plan_read(plan_annotation(job), false, &cause);
    if (!plan)
        return;
    list_each (const struct claim_template, template, &plan->claim_templates)
        if (template->retain)
            report(faults, FAULT("pilesUp", .field = claim_field(template), .warning = true),
                   "each run has a new name, so it takes up no retained claim, and they pile up; "
                   "use whenDeleted Delete, or mount a claim that exists");
}

void rehearse_schedule(const struct admission *admission, const struct kind *kind,
                       struct request request, struct decision *decision)
{
    json_t *schedule = request.object;
    request.object = next_run(kind, schedule);
    rehearse_job(admission, kind, request, decision);
    warn_of_retained_claims(decision->object, &decision->faults);
    if (has_trainhook_annotation(schedule))
        report(&decision->faults,
               FAULT("noEffect", .field = "metadata.annotations", .warning = true),
               "%s annotations do nothing here; move them to its %s's", TRAINHOOK_PREFIX,
               kind->schedule.job_at[1]);
    decision->step = STEP_JOB;
    decision->kind = kind->schedule.name;
    decision->object = schedule;
    decision->patch = NULL;
}

void admit_any(const struct admission *admission, enum endpoint endpoint,
               const struct request *request, struct decision *decision)
{
    const struct kind *kind = kind_scheduled_by(request->api_version, request->kind);
    if (!kind || endpoint != ENDPOINT_VALIDATE || !request->object ||
        is_being_deleted(request->object)) {
        admit(admission, endpoint, request, decision);
        return;
    }
    rehearse_schedule(admission, kind, *request, decision);
    const struct faults found = decision->faults;
    decision->faults = (struct faults){ 0 };
    list_each (const struct fault, fault, &found.refusals)
        report(&decision->faults,
               FAULT("runRefused", .source = fault->identity, .policy = fault->policy,
                     .warning = true),
               "each %s would be refused: %s", kind_title(kind), fault->text);
    faults_add_all(&decision->faults, &(struct faults){ .warnings = found.warnings });
}
