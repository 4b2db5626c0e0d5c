/* volumes.h: what a claim template does to a job's pod templates. */
#pragma once
#include "policy/documents.h"
#include "workload/job.h"

/* For messages: "volumeClaimTemplates[ckpt]". */
const char *claim_field(const struct claim_template *template);

bool claim_reaches(const struct claim_template *template, const struct role *role);

/* The template's volume and mounts, as an override. */
struct override *claim_override(const struct claim_template *template, int64_t version);

/* The template that a volume stands in for until the Pod step names its claim; NULL if it does not.
 */
const char *placeholder_template(const json_t *volume);

/* Whether the volume is the one that this template adds. */
bool is_volume_of(const struct claim_template *template, json_t *volume);

/* Why the merged job cannot have this template, or NULL. A policy's must also have got its path. */
const char *claim_misfit(const struct claim_template *template, const struct job *merged,
                         bool from_policy);

/* The user, other than root, as whom a container of the role would write to a new disk that only
 * root can write to; 0 if there is none. */
int64_t claim_locks_out(const struct claim_template *template, const struct role *role);

/* Whether one of `templates` gives each replica of the role a claim of its own. */
bool has_replica_claim(const struct list *templates, const char *role);

/* The one of `templates` that makes claims of this name for this role; NULL if there is none. */
const struct claim_template *claim_template_for(const struct list *templates, const char *name,
                                                const struct role *role);
