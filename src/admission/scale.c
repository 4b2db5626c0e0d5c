#include "admission/steps.h"
#include "policy/plan.h"
#include "rules/rules.h"
#include "json/tree.h"

/* The kinds that have /scale apply it to this role. */
#define SCALED_ROLE "Worker"

/* With no `replicas`, at the size that it has. */
static struct faults faults_at_size(const struct review *review, json_t *object,
                                    const struct plan *plan, json_t *replicas)
{
    json_t *scaled = tree_draft(object);
    if (replicas)
        tree_put(scaled, KEYS("spec", review->kind->replica_specs, SCALED_ROLE, "replicas"),
                 replicas);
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
    review->decision->kind = review->kind->name;
    if (review->endpoint != ENDPOINT_VALIDATE || review->kind->layout != LAYOUT_REPLICA_SPECS ||
        !request->name)
        return;
    json_t *wanted = tree_get(request->object, "spec", "replicas");
    int64_t present = tree_count(tree_get(review_old_object(review), "spec", "replicas"), 0);
    if (tree_count(wanted, 0) <= present)
        return;

    const struct lookup lookup = job_lookup(review, review->kind, request->name);
    struct cluster_reply reply = review_get(review, &lookup);
    if (reply.status == CLUSTER_FAILED)
        refuse(review->faults, "cannot read the %s \"%s\" to judge its new size: %s",
               review->kind->name, request->name, reply.cause);
    const char *cause = NULL;
    const struct plan *plan = plan_read(plan_annotation(reply.object), true, &cause);
    if (!plan || tree_get(reply.object, "metadata", "deletionTimestamp"))
        return;
    review->decision->policies = plan->policies;
    struct faults before = faults_at_size(review, reply.object, plan, NULL);
    struct faults after = faults_at_size(review, reply.object, plan, wanted);
    faults_add_new(review->faults, &after, &before);
}
