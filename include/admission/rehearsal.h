/* rehearsal.h: deciding a job that no API server has sent. Of `request`, these read the namespace,
 * the user and the object. Each fills in a zeroed `decision`. */
#pragma once
#include "admission/admit.h"
#include "workload/kind.h"

/* The CREATE of a job: the decision of /mutate, with the faults of /validate added. */
void rehearse_job(const struct admission *admission, const struct kind *kind,
                  struct request request, struct decision *decision);

/* The same for the next run of an object that schedules jobs of this kind. It is never patched:
 * today's defaults would become its author's values. */
void rehearse_schedule(const struct admission *admission, const struct kind *kind,
                       struct request request, struct decision *decision);

/* As admit, but a request may be for such an object too. That is warned of what would refuse its
 * runs, which nobody would otherwise see. */
void admit_any(const struct admission *admission, enum endpoint endpoint,
               const struct request *request, struct decision *decision);
