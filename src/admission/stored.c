#include "admission/stored.h"

#include "admission/steps.h"
#include "base/arena.h"
#include "json/tree.h"
#include "merge/hindsight.h"
#include "merge/job_ballot.h"
#include "policy/exception.h"
#include "workload/names.h"
#include "workload/owners.h"

struct stored_job stored_job_of(const struct kind *kind, json_t *object, const char *namespace)
{
    struct stored_job job = { kind, object, .namespace = namespace };
    if (plan_annotation(object))
        job.plan = plan_read(plan_annotation(object), true, &job.flaw);
    job.flaw = job.plan ? job.plan->unread : job.flaw;
    return job;
}

bool is_a_child(const struct kind *kind, const json_t *object)
{
    return !plan_annotation(object) &&
           (parent_of(kind, object) || child_mark(object) || apparent_maker(kind, object) ||
            has_other_owner(kind, object));
}

/* Its faults are of no interest: the job has been admitted. */
static const struct composition *merged_again(const struct stored_job *stored)
{
    const struct plan *plan = stored->plan;
    const struct kind *kind = stored->kind;
    struct faults ignored = { 0 };
    struct job *job = arena_make(struct job);
    job_read(job, kind, stored->object, kind->runtimes ? kind->hooks.runtime_from_plan(plan) : NULL,
             stored->namespace, &ignored);
    job->mirror = plan->mirror;
    job->copied_values = plan->pods;
    struct composition *composition =
        arena_of(struct composition, job, plan->policies, plan->version, .pinned = plan);
    compose(composition, &ignored);
    return composition;
}

json_t *explain_stored_job(const struct stored_job *job)
{
    const struct composition *composition = merged_again(job);
    json_t *policies = json_array();
    list_each (const struct policy, policy, &job->plan->policies)
        json_array_append_new(policies,
                              json_pack("{s:s, s:b}", "policy", policy->title, "matched", true));
    json_t *roles = json_array();
    list_each (const struct role_merge, role, &composition->merge.roles)
        json_array_append(roles, explain_stored_role(role));
    return json_pack(
        "{s:I, s:O, s:O, s:O, s:O}", "planVersion", (json_int_t)job->plan->version, "policies",
        policies, "exceptions", exceptions_in_use(&job->plan->policies), "jobValues",
        composition->job_values ? explain_stored_ballot(composition->job_values) : json_array(),
        "roles", roles);
}

json_t *job_as_written(const struct stored_job *job)
{
    json_t *draft = tree_draft(job->object);
    tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_PLAN), NULL);
    if (!job->plan)
        return draft;
    const struct composition *composition = merged_again(job);
    array_each (label, job->plan->labels)
        if (json_is_string(label))
            tree_put(draft, KEYS("metadata", "labels", json_string_value(label)), NULL);
    if (composition->job_values)
        take_job_values(draft, composition->job_values);
    list_each (const struct role_merge, merged, &composition->merge.roles) {
        struct role role = *merged->role;
        role.template = template_as_written(merged);
        tree_put(role.template, KEYS("metadata", "annotations", ANNOTATION_VALUES), NULL);
        if (!job->kind->runtimes)
            role_put_template(&role, draft);
    }
    if (job->kind->hooks.unstore)
        job->kind->hooks.unstore(draft, job->plan);
    return draft;
}

/* The API server fills in two fields that a file may leave out. */
static const char *meaning_of(const struct policy *policy)
{
    json_t *all = tree_draft(policy->contribution);
    json_object_update(all, json_pack("{s:I, s:b}", "priority", (json_int_t)policy->priority,
                                      "onViolation", policy->warn_only));
    return tree_dump_sorted(all);
}

static json_t *meanings_of(const struct list *policies)
{
    json_t *set = json_object();
    list_each (const struct policy, policy, policies)
        if (!policy->from_manager)
            json_object_set_nocheck(set, meaning_of(policy), json_true());
    return set;
}

bool plan_has_policies(const struct plan *plan, const struct list *policies)
{
    return tree_equal(meanings_of(&plan->policies), meanings_of(policies));
}
