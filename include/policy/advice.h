/* advice.h: what a policy may say, but hardly means. The loader takes it, so these only warn. */
#pragma once
#include "policy/policy.h"

#include <time.h>

/* `policy` is what policy_read made of `document`. */
void policy_advise(const struct policy *policy, json_t *document, time_t now,
                   const struct reader *reader);

/* The same for all that a successful policies_read made of `documents`. */
void policies_advise(const struct list *documents, const struct list *policies, time_t now,
                     struct faults *faults);
