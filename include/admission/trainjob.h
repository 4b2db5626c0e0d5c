/* trainjob.h: what the job step does for a TrainJob, which has no pod templates to write to.
 * Private to the admission layer. */
#pragma once
#include "admission/compose.h"
#include "admission/steps.h"

/* The runtime that the TrainJob refers to; NULL, having refused, if it cannot be had. */
json_t *fetch_runtime(const struct review *review, const json_t *trainjob);

/* Refuses mounts that would make Trainer's JobSet invalid for want of trainhook's entry. */
void check_older_dialect(const struct job *job, const struct job *merged, struct faults *faults);

/* Writes trainhook's entry in spec.runtimePatches, or removes it if there is nothing to say. */
void put_webhook_entry(json_t *draft, const struct composition *composition, struct faults *faults);

/* That entry, or NULL. */
json_t *webhook_entry_of(const json_t *trainjob);

/* Makes that entry what it is in `old`, at the place that it has there. */
void restore_webhook_entry(json_t *draft, const json_t *old);

/* That entry never changes, and hides the lists of those ahead of it. Reports edits to them. */
void check_hidden_edits(const json_t *trainjob, const json_t *old, struct faults *faults);
