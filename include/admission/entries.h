/* entries.h: lining up a job's sources for the merge engine.
 * Private to the admission layer. */
#pragma once
#include "admission/compose.h"

#define MAX_CLAIM_TEMPLATES 50

struct claim_candidate {
    const struct claim_template *template;
    const struct policy *policy; /* NULL for the job's own */
};

/* Of struct claim_candidate: for each name the template that wins. Refuses two
 * that tie, and a job's own whose name one of its volumes has. */
struct list claim_candidates(const struct composition *composition, struct faults *faults);

/* Of struct entry, in rising precedence: every source, with these claim candidates. */
struct list all_entries(const struct composition *composition, const struct list *claims);

/* What Trainer applies by itself, and what policies enforce. */
struct list trainer_entries(const struct job *job);
struct list enforced_entries(const struct list *policies);

/* Adds what `plan` has resolved for the job's roles. */
void add_pinned_entries(struct list *entries, const struct plan *plan, const struct job *job,
                        enum level level);
