/* steps.h: the handlers that admit() chooses between. Private to the admission layer. */
#pragma once
#include "admission/admit.h"
#include "compose/compose.h"

/* One request on its way to a decision. A handler adds faults, and sets decision->object to a draft
 * if it wants changes. */
struct review {
    const struct admission *admission;
    const struct cluster *cluster; /* the admission's; may be NULL */
    enum endpoint endpoint;
    const struct request *request;
    const struct kind *kind; /* of the job; NULL for a Pod */
    struct decision *decision;
    struct faults *faults;
};

void admit_job_create(const struct review *review);
void admit_job_update(const struct review *review);
/* `trains`: it would count as a training job by itself. */
void admit_child_create(const struct review *review, bool trains);
/* For any job with no plan; it passes over one that is no child. */
void admit_child_update(const struct review *review);
void admit_scale(const struct review *review);
void admit_pod(const struct review *review);
void admit_policy(const struct review *review);

/* The trainhook.io/child-of that such a job is to have after the update, or NULL. */
json_t *child_mark_to_keep(const struct review *review);

/* The checks of a new job that need an API server. */
void ask_the_cluster(const struct review *review, const struct composition *composition);

/* The request's old object with its spec; NULL, having refused, if that cannot be read. */
json_t *review_old_object(const struct review *review);

/* An object of the review's kind, with the roles that can be read. */
struct job review_job(const struct review *review, json_t *object);

/* Never NULL. */
const char *review_sender(const struct review *review);

/* Reads a job's plan, and warns if this request cannot be judged by all of it. NULL if by none. */
const struct plan *review_plan(const struct review *review, const json_t *annotation);

/* The plan of a new job, or NULL. Only if it `counts` has it policies, and is what is no plan
 * refused. */
const struct plan *carried_plan(const struct job *job, bool counts, struct faults *faults);

/* Refuses a plan that binds the job otherwise than its policies do, or makes up a claim. */
void check_carried_plan(const struct composition *composition, struct faults *faults);

/* NULL if the sender is a controller of this kind; else "who is no controller: ..." or the like. */
const char *why_no_controller(const struct review *review, const struct kind *parent);

/* `template` with the parts of `source` that may change while a job is suspended. */
json_t *with_placement_of(json_t *template, const json_t *source);

/* Whether the new job is a MultiKueue manager's copy. */
bool is_a_managers_copy(const struct review *review);

/* Has such a job, and its composition, go by the plan that it came with too. */
void add_managers_plan(const struct plan *plan, struct job *job, struct composition *composition,
                       struct faults *faults);

/* Warns of each value of an update that the job's plan puts back. */
void warn_of_undone_changes(const struct review *review, const struct composition *composition,
                            struct faults *faults);

/* Says once what is the same in several roles, and adds the policies' help. */
void word_for_people(struct decision *decision);
