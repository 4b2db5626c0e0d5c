/* stored.h: looking back at a job that has been admitted, with nothing but the job. */
#pragma once
#include "admission/admit.h"
#include "policy/plan.h"
#include "workload/kind.h"

struct stored_job {
    const struct kind *kind;
    json_t *object;
    const char *namespace;
    const struct plan *plan; /* NULL if it has none, or none that can be read */
    const char *flaw;        /* why its plan, or a part of it, cannot be read; or NULL */
};

struct stored_job stored_job_of(const struct kind *kind, json_t *object, const char *namespace);

/* Whether another job's controller made it, or once did. */
bool is_a_child(const struct kind *kind, const json_t *object);

/* For a job with a plan. As struct decision's explanation, with "planVersion" too. */
json_t *explain_stored_job(const struct stored_job *job);

/* The job less its plan and the values that policies have put in, as far as those can be told. */
json_t *job_as_written(const struct stored_job *job);

/* Whether its plan has just these policies, which are resolved. */
bool plan_has_policies(const struct plan *plan, const struct list *policies);
