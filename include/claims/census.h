/* census.h: every claim that a job brings about, whoever makes it. */
#pragma once
#include "base/quantity.h"
#include "workload/job.h"

/* The claims that one template or ephemeral volume stands for. */
struct claim {
    const struct role *role; /* NULL unless it is one role's volume */
    const char *list, *name; /* for messages */
    json_t *value;           /* with `metadata` and `spec` */
    int64_t count, most;     /* at the job's size, and with an elastic role at its largest */
};

/* Of struct claim. `templates` (of struct claim_template) are those in force. */
struct list job_claims(const struct job *job, const struct list *templates);

struct quantity claim_size(const struct claim *claim);
