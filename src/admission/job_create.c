#include "admission/claim_checks.h"
#include "admission/trainjob.h"
#include "policy/match.h"
#include "workload/names.h"
#include "json/tree.h"

static json_t *namespace_labels(void *context)
{
    const struct review *review = context;
    const char *name = review->request->namespace;
    struct cluster_reply reply =
        review_get(review, &(struct lookup){ "v1", "namespaces", .name = name });
    if (reply.status == CLUSTER_OK)
        return tree_draft(tree_get(reply.object, "metadata", "labels"));
    refuse(review->faults,
           "cannot read the namespace \"%s\", which a policy's namespaceSelector needs: %s", name,
           reply.status == CLUSTER_MISSING ? "it does not exist" : reply.cause);
    return NULL;
}

static json_t *explain_policies(const struct policy_set *policies, struct subject *subject)
{
    json_t *verdicts = json_array();
    list_each (const struct policy, policy, policy_set_all(policies)) {
        const char *reason = policy_mismatch(policy, subject);
        json_array_append_new(verdicts, json_pack("{s:s, s:b, s:s*}", "policy", policy->title,
                                                  "matched", reason == NULL, "reason", reason));
    }
    return verdicts;
}

static const char *plan_text(const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->job;
    struct plan plan = { composition->policies, composition->claim_templates,
                         .pods = composition->merge.resolved };
    if (tree_get(job->runtime, "spec", "mlPolicy", "mpi"))
        plan.launcher_is_ranked = json_boolean(job->launcher_is_ranked);
    return plan_write(&plan, faults);
}

static json_t *mutated(const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->job;
    json_t *draft = tree_draft(job->object);
    const char *plan = plan_text(composition, faults);
    if (plan)
        tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_PLAN),
                 json_string_nocheck(plan));
    /* A Job without labels would take its template's, and match other policies on the next pass. */
    if (job->kind->arrives_defaulted)
        tree_put(draft, KEYS("metadata", "labels", LABEL_MANAGED), json_string("true"));
    if (job->runtime) {
        put_webhook_entry(draft, composition, faults);
        return draft;
    }
    list_each (const struct role, role, &composition->merge.merged->roles)
        job_put_template(job, role, draft);
    return draft;
}

/* The label that trainhook adds must not make a second pass match other policies than the first. */
static json_t *authors_labels(json_t *object)
{
    json_t *labels = tree_get(object, "metadata", "labels");
    if (!tree_get(labels, LABEL_MANAGED))
        return labels;
    labels = tree_draft(labels);
    json_object_del(labels, LABEL_MANAGED);
    return labels;
}

void admit_job_create(const struct review *review)
{
    const struct request *request = review->request;
    const struct admission *admission = review->admission;
    bool needs_runtime = review->kind->layout == LAYOUT_RUNTIME;
    json_t *runtime = needs_runtime ? fetch_runtime(review, request->object) : NULL;
    struct job job;
    if ((needs_runtime && !runtime) || !job_read(&job, review->kind, request->object, runtime,
                                                 request->namespace, review->faults)) {
        inputs_read(tree_get(request->object, "metadata", "annotations"), &(struct inputs){ 0 },
                    review->faults);
        return;
    }

    struct subject subject = { job.kind->name, job.namespace, authors_labels(job.object),
                               namespace_labels, .context = (void *)review };
    struct composition composition = { &job, policies_matching(admission->policies, &subject),
                                       .final = review->endpoint == ENDPOINT_VALIDATE,
                                       .explain = admission->explain };
    compose(&composition, review->faults);
    review->decision->policies = composition.policies;
    if (admission->explain)
        review->decision->explanation = json_pack(
            "{s:O, s:O, s:O}", "policies", explain_policies(admission->policies, &subject),
            "claimsLeftOut", composition.claims_left_out, "roles", composition.merge.explanation);
    if (composition.final)
        check_claims(review, &job, &composition.claim_templates);
    else if (!faults_refuse(review->faults))
        review->decision->object = mutated(&composition, review->faults);
}
