#include "admission/admit.h"

#include "admission/steps.h"
#include "json/patch.h"
#include "json/tree.h"
#include "policy/inputs.h"
#include "workload/owners.h"

const char *const jobs_choices[] = { "annotated", "indexed", "all", NULL };

static bool is_training_job(const struct review *review)
{
    const json_t *object = review->request->object;
    const struct kind_hooks *hooks = &review->kind->hooks;
    if (has_other_owner(review->kind, object))
        return has_trainhook_annotation(object) || why_no_controller(review, review->kind);
    return !hooks->is_training || has_trainhook_annotation(object) ||
           hooks->is_training(object, review->admission->jobs);
}

static bool is_or_was_a_child(const struct review *review, const json_t *object)
{
    return parent_of(review->kind, object) || child_mark(object);
}

static void admit_job(const struct review *review, bool creating)
{
    const struct request *request = review->request;
    bool trains = is_training_job(review) || (!creating && plan_annotation(request->old_object));
    /* A child is bound by its top job's plan, whether or not it would count by itself. */
    bool child = is_or_was_a_child(review, request->object) ||
                 is_or_was_a_child(review, request->old_object);
    if (!trains && !child)
        return;
    review->decision->step = STEP_JOB;
    review->decision->kind = kind_title(review->kind);
    if (!creating)
        admit_job_update(review);
    else if (child || apparent_maker(review->kind, request->object))
        admit_child_create(review, trains);
    else
        admit_job_create(review);
}

static void dispatch(struct review *review)
{
    const struct request *request = review->request;
    bool creating = text_equal(request->operation, "CREATE");
    if ((!creating && !text_equal(request->operation, "UPDATE")) || !request->object)
        return;
    /* A write to a batch Job's status can change its metadata, so it is an update too. */
    if (request->subresource && *request->subresource &&
        !text_equal(request->subresource, "status")) {
        review->kind = kind_of_resource(request->resource_version, request->resource);
        if (review->kind && text_equal(request->subresource, "scale"))
            admit_scale(review);
        return;
    }
    review->kind = kind_find(request->api_version, request->kind);
    if (review->kind)
        admit_job(review, creating);
    else if (is_policy_kind(request->api_version, request->kind))
        admit_policy(review);
    else if (text_equal(request->api_version, "v1") && text_equal(request->kind, "Pod") &&
             creating && review->endpoint == ENDPOINT_MUTATE)
        admit_pod(review);
}

void admit(const struct admission *admission, enum endpoint endpoint, const struct request *request,
           struct decision *decision)
{
    struct request complete = *request;
    if (!complete.namespace || !*complete.namespace)
        complete.namespace = tree_text(request->object, "metadata", "namespace");
    if (!complete.namespace)
        complete.namespace = "default";

    decision->object = request->object;
    dispatch(&(struct review){ admission, admission->cluster, endpoint, &complete, NULL, decision,
                               &decision->faults });
    word_for_people(decision);

    bool may_patch = endpoint == ENDPOINT_MUTATE && !faults_refuse(&decision->faults);
    json_t *patch = may_patch ? patch_between(request->object, decision->object) : NULL;
    decision->patch = json_array_size(patch) > 0 ? patch : NULL;
    if (!decision->patch)
        decision->object = request->object;
}
