/* rules.h: judging a merged job by the built-in checks and by the rules of its policies. */
#pragma once
#include "workload/job.h"

/* Adds a refusal for each fault, or a warning if it is against a Warn policy. `policies` are of
 * struct policy. `claim_templates` (of struct claim_template) are those in force; each has added a
 * volume of its name to the roles that it targets. Takes templates of any structure. */
void rules_judge(const struct job *job, const struct list *policies,
                 const struct list *claim_templates, struct faults *faults);
