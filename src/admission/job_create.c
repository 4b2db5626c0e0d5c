#include "admission/steps.h"
#include "json/tree.h"
#include "policy/match.h"
#include "workload/kueue.h"
#include "workload/names.h"

static json_t *namespace_labels(void *context)
{
    const struct review *review = context;
    const char *name = review->request->namespace;
    struct cluster_reply reply =
        cluster_get(review->cluster, &(struct lookup){ "v1", "namespaces", .name = name });
    if (reply.status == CLUSTER_OK)
        return tree_draft(tree_get(reply.object, "metadata", "labels"));
    report(review->faults, FAULT("unreadable", .source = "namespace"),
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

static void put_templates(json_t *draft, const struct composition *composition)
{
    list_each (struct role, role, &composition->merge.merged->roles) {
        role->template = template_to_write(composition, role);
        role_put_template(role, draft);
    }
}

static json_t *mutated(const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->job;
    json_t *draft = tree_draft(job->object);
    const char *plan =
        plan_write(&(struct plan){ composition->policies, composition->claim_templates,
                                   composition->merge.pod_values, job->noted, composition->version,
                                   .mirror = job->mirror },
                   faults);
    if (plan)
        tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_PLAN),
                 json_string_nocheck(plan));
    if (!job->runtime)
        put_templates(draft, composition);
    if (job->kind->hooks.store)
        job->kind->hooks.store(draft, composition, faults);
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

static void decide_on_job(const struct review *review)
{
    const struct request *request = review->request;
    const struct admission *admission = review->admission;
    struct job job;
    if (!job_fetch(&job, review->kind, request->object, review->cluster, request->namespace,
                   review->faults)) {
        inputs_read(tree_get(request->object, "metadata", "annotations"), PLAN_VERSION,
                    &(struct inputs){ 0 }, review->faults);
        return;
    }

    struct subject subject = { kind_title(job.kind), job.namespace, authors_labels(job.object),
                               namespace_labels, .context = (void *)review };
    struct composition composition = { &job, policies_matching(admission->policies, &subject),
                                       PLAN_VERSION, .final = review->endpoint == ENDPOINT_VALIDATE,
                                       .explain = admission->explain };
    job.mirror = is_a_managers_copy(review);
    const struct plan *carried =
        composition.final || job.mirror ? carried_plan(&job, review->faults) : NULL;
    if (carried && job.mirror)
        add_managers_plan(carried, &job, &composition, review->faults);
    if (composition.final)
        composition.carried = carried;
    compose(&composition, review->faults);
    if (composition.carried)
        check_carried_plan(&composition, review->faults);
    review->decision->policies = composition.policies;
    if (admission->explain)
        review->decision->explanation = json_pack(
            "{s:O, s:O, s:O}", "policies", explain_policies(admission->policies, &subject),
            "claimsLeftOut", composition.claims_left_out, "roles", composition.merge.explanation);
    ask_the_cluster(review, &composition);
    if (!composition.final && !faults_refuse(review->faults))
        review->decision->object = mutated(&composition, review->faults);
}

static bool would_refuse_again(const struct faults *faults)
{
    list_each (const struct fault, fault, &faults->refusals)
        if (!text_among(fault->code, KEYS("unreadable", "stalePlan", "claimRejected")))
            return true;
    return false;
}

void admit_job_create(const struct review *review)
{
    decide_on_job(review);
    /* An AppWrapper holds its quota through minutes of retries, unless it hears that none helps. */
    review->decision->lasting =
        would_refuse_again(review->faults) && is_in_an_app_wrapper(review->request->object);
}
