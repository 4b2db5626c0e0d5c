#include "admission/steps.h"

#include "json/tree.h"
#include "policy/fields.h"
#include "workload/names.h"

json_t *review_old_object(const struct review *review)
{
    const struct request *request = review->request;
    if (request->old_spec.length == 0)
        return request->old_object;
    const char *cause = NULL;
    json_t *spec = tree_parse(request->old_spec, &cause);
    if (!spec) {
        report(review->faults, FAULT("unreadable", .source = "oldObject"),
               "cannot read oldObject.spec: %s", cause);
        return NULL;
    }
    json_t *whole = tree_draft(request->old_object);
    tree_put(whole, KEYS("spec"), spec);
    return whole;
}

const struct plan *review_plan(const struct review *review, const json_t *annotation)
{
    const char *cause = NULL;
    const struct plan *plan = plan_read(annotation, true, &cause);
    if (!plan || plan->unread)
        report(review->faults, FAULT("unreadablePlan", .warning = true),
               "this update is %s, because %s cannot be read%s: %s",
               plan ? "checked only in part" : "not checked", ANNOTATION_PLAN, plan ? " whole" : "",
               plan ? plan->unread : cause);
    review->decision->policies = plan ? plan->policies : (struct list){ 0 };
    return plan;
}

json_t *with_placement_of(json_t *template, const json_t *source)
{
    json_t *draft = tree_draft(template);
    tree_put(draft, KEYS("metadata"), tree_get(source, "metadata"));
    for (enum field_id id = 0; id < FIRST_CONTAINER_FIELD; id++) {
        const char *const *member = KEYS(fields[id].path[0], fields[id].path[1]);
        if (field_is_placement(&fields[id]))
            tree_put(draft, member, tree_at(source, member));
    }
    return draft;
}

struct job review_job(const struct review *review, json_t *object)
{
    struct job job;
    job_read(&job, review->kind, object, NULL, review->request->namespace, &(struct faults){ 0 });
    return job;
}

const char *review_sender(const struct review *review)
{
    return review->request->user ? review->request->user : "";
}
