#include "admission/steps.h"
#include "json/tree.h"
#include "rules/rules.h"
#include "workload/owners.h"

/* With no `replicas`, at the size that it has. */
static struct faults faults_at_size(const struct review *review, json_t *object,
                                    const struct plan *plan, json_t *replicas)
{
    json_t *scaled = tree_draft(object);
    if (replicas)
        tree_put(scaled, review->kind->scale_at, replicas);
    struct faults faults = { 0 };
    struct job job;
    job_read(&job, review->kind, scaled, NULL, review->request->namespace, &faults);
    rules_judge(&job, &plan->policies, &plan->claim_templates, &faults);
    return faults;
}

void admit_scale(const struct review *review)
{
    const struct request *request = review->request;
    review->decision->step = STEP_SCALE;
    review->decision->kind = kind_title(review->kind);
    if (review->endpoint != ENDPOINT_VALIDATE || !review->kind->scale_at || !request->name)
        return;
    int64_t wanted = tree_count(tree_get(request->object, "spec", "replicas"), 0);
    int64_t present = tree_count(tree_get(review_old_object(review), "spec", "replicas"), 0);
    if (wanted == present)
        return;

    const struct lookup lookup = { review->kind->api_version, review->kind->plural,
                                   request->namespace, .name = request->name };
    struct cluster_reply reply = cluster_call(review->cluster, &lookup);
    /* Few constraints forbid shrinking, and whoever is short of room must be able to. */
    if (reply.status == CLUSTER_FAILED && wanted > present)
        report(review->faults, FAULT("unreadable"),
               "cannot read the %s \"%s\" to judge its new size: %s", kind_title(review->kind),
               request->name, reply.cause);
    const json_t *annotation = plan_annotation(reply.object);
    const struct plan *plan =
        annotation && !is_being_deleted(reply.object) ? review_plan(review, annotation) : NULL;
    if (!plan)
        return;
    struct faults before = faults_at_size(review, reply.object, plan, NULL);
    struct faults after = faults_at_size(review, reply.object, plan, json_integer(wanted));
    faults_add_new(review->faults, &after, &before);
}
