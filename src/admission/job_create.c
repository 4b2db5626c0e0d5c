#include "admission/steps.h"
#include "base/arena.h"
#include "compose/resolve.h"
#include "json/tree.h"
#include "merge/job_ballot.h"
#include "policy/exception.h"
#include "workload/kueue.h"
#include "workload/names.h"

/* The job's namespace, which is read only once. */
struct home {
    const struct review *review;
    struct question *question; /* NULL until it is asked for */
};

static struct question *ask_for(struct home *home)
{
    const struct lookup lookup = { "v1", "namespaces", .name = home->review->request->namespace };
    if (!home->question)
        home->question = cluster_ask(home->review->cluster, &lookup);
    return home->question;
}

static json_t *namespace_labels(void *context)
{
    struct home *home = context;
    const struct review *review = home->review;
    const char *name = review->request->namespace;
    struct cluster_reply reply = cluster_await(ask_for(home));
    if (reply.status == CLUSTER_OK)
        return tree_draft(tree_get(reply.object, "metadata", "labels"));
    report(review->faults, FAULT("unreadable", .source = "namespace"),
           "cannot read the namespace \"%s\", which a policy's namespaceSelector needs: %s", name,
           reply.status == CLUSTER_MISSING ? "it does not exist" : reply.cause);
    return NULL;
}

static json_t *explanation_of(const struct policy_set *all, const struct composition *composition)
{
    json_t *verdicts = json_array();
    list_each (const struct policy, policy, policy_set_all(all)) {
        const char *reason = policy_mismatch(policy, composition->subject);
        json_array_append_new(verdicts, json_pack("{s:s, s:b, s:s*}", "policy", policy->title,
                                                  "matched", reason == NULL, "reason", reason));
    }
    json_t *explanation = json_pack("{s:O, s:O, s:O, s:O, s:O}", "policies", verdicts,
                                    "claimsLeftOut", composition->claims_left_out, "exceptions",
                                    exceptions_in_use(&composition->policies), "jobValues",
                                    explain_job_values(composition->job_values), "roles",
                                    composition->merge.explanation);
    explain_resolution(composition->resolution, explanation);
    return explanation;
}

static void put_templates(json_t *draft, const struct composition *composition)
{
    list_each (struct role, role, &composition->merge.merged->roles) {
        role->template = template_to_write(composition, role);
        role_put_template(role, draft);
    }
}

/* NULL if there are none. */
static json_t *added_labels(const struct composition *composition)
{
    json_t *keys = json_array();
    const char *key = NULL;
    json_t *value = NULL;
    json_t *offered = labels_from_policies(composition->job_values);
    json_object_foreach (offered, key, value)
        if (!tree_get(composition->subject->labels, key))
            json_array_append_new(keys, json_string(key));
    return json_array_size(keys) > 0 ? keys : NULL;
}

static json_t *mutated(const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->job;
    json_t *draft = tree_draft(job->object);
    const char *plan =
        plan_write(&(struct plan){ composition->policies, composition->claim_templates,
                                   composition->merge.pod_values, job->noted, composition->version,
                                   job->mirror, composition->inputs.resolved,
                                   .labels = added_labels(composition) },
                   faults);
    if (plan)
        tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_PLAN),
                 json_string_nocheck(plan));
    if (!job->name && resolution_uses_name(composition->resolution))
        tree_put(draft, KEYS("metadata", "name"), json_string_nocheck(composition->name));
    if (!job->runtime)
        put_templates(draft, composition);
    if (job->kind->hooks.store)
        job->kind->hooks.store(draft, composition, faults);
    return draft;
}

/* Labels that trainhook has added must not make a second pass match other policies than the first.
 * `added` may be NULL. */
static json_t *authors_labels(json_t *object, json_t *added)
{
    json_t *labels = tree_get(object, "metadata", "labels");
    if (!added && !tree_get(labels, LABEL_MANAGED))
        return labels;
    labels = tree_draft(labels);
    json_object_del(labels, LABEL_MANAGED);
    array_each (key, added)
        if (json_is_string(key))
            json_object_del(labels, json_string_value(key));
    return labels;
}

/* The sender may have written the plan, so a label counts as added only if it would be again. */
static bool would_add_again(const struct composition *composition, const json_t *sent,
                            json_t *added)
{
    const json_t *offered = added ? labels_from_policies(composition->job_values) : NULL;
    array_each (key, added) {
        const json_t *value =
            json_object_get(tree_get(sent, "metadata", "labels"), json_string_value(key));
        if (value && !tree_equal(value, json_object_get(offered, json_string_value(key))))
            return false;
    }
    return true;
}

static struct composition *compose_new(struct home *home, struct job *job,
                                       const struct plan *carried, json_t *added)
{
    const struct review *review = home->review;
    const struct admission *admission = review->admission;
    struct subject *subject =
        arena_of(struct subject, kind_title(job->kind), job->namespace,
                 authors_labels(job->object, added), namespace_labels, .context = home);
    struct composition *composition =
        arena_of(struct composition, job, policies_matching(admission->policies, subject),
                 PLAN_VERSION, .final = review->endpoint == ENDPOINT_VALIDATE,
                 .explain = admission->explain, .subject = subject,
                 .name = job_name_to_be(job, review->request->uid), .now = admission->now);
    if (admission->namespace_policies) {
        const struct list own =
            admission->namespace_policies(admission->context, job->namespace, review->faults);
        policies_add_matching(&composition->policies, &own, subject);
    }
    if (carried && job->mirror)
        add_managers_plan(carried, job, composition, review->faults);
    composition->carried = composition->final ? carried : NULL;
    compose(composition, review->faults);
    return composition;
}

static void decide_on_job(const struct review *review)
{
    const struct request *request = review->request;
    struct job *job = arena_make(struct job);
    struct home *home = arena_of(struct home, .review = review);
    /* Beside the runtime it takes no time, and after it a round trip. */
    if (review->kind->runtimes)
        ask_for(home);
    if (!job_fetch(job, review->kind, request->object, review->cluster, request->namespace,
                   review->faults)) {
        inputs_read(tree_get(request->object, "metadata", "annotations"), PLAN_VERSION, NULL,
                    &(struct inputs){ 0 }, review->faults);
        return;
    }
    job->mirror = is_a_managers_copy(review);
    const struct plan *carried =
        carried_plan(job, review->endpoint == ENDPOINT_VALIDATE || job->mirror, review->faults);
    json_t *added = carried ? carried->labels : NULL;
    struct faults earlier = { 0 };
    faults_add_all(&earlier, review->faults);
    const struct composition *composition = compose_new(home, job, carried, added);
    if (!would_add_again(composition, job->object, added)) {
        *review->faults = earlier;
        composition = compose_new(home, job, carried, NULL);
    }
    if (composition->carried)
        check_carried_plan(composition, review->faults);
    review->decision->policies = composition->policies;
    review->decision->matched = true;
    if (composition->explain)
        review->decision->explanation = explanation_of(review->admission->policies, composition);
    ask_the_cluster(review, composition);
    if (!composition->final && !faults_refuse(review->faults))
        review->decision->object = mutated(composition, review->faults);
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
