/* rule.h: the table of rules, and what they share. A rule that finds nothing wrong formats
 * no text, since every rule runs on every job.
 * Private to the rules. */
#pragma once
#include "base/quantity.h"
#include "claims/census.h"
#include "policy/policy.h"
#include "workload/job.h"

/* One rule being applied to one job. */
struct rule_context {
    const struct job *job;
    struct list claims; /* of struct claim */
    struct faults *faults;
    const struct rule *rule;
    /* Both NULL in a built-in check. */
    const struct policy *policy;
    json_t *setting; /* the rule's value in the policy */
    struct inquest *inquest;
};

/* What the rules of one job share. */
#define RULES_MAX_WORK ((size_t)64 << 20)

enum { WORK_OF_AN_ENTRY = 1024 }; /* that of path_top */

struct inquest {
    const struct list *policies;
    size_t work_left;     /* for constraints and trust */
    struct table trusted; /* by role and path, the places and values on offer, as keys */
};

/* A container of a role. */
struct placed_container {
    const struct role *role;
    const char *list; /* "containers" or "initContainers" */
    json_t *value;
};

/* A rule has whichever of these functions it needs. */
struct rule {
    const char *name;
    void (*job)(const struct rule_context *context);
    void (*role)(const struct rule_context *context, const struct role *role);
    void (*container)(const struct rule_context *context, const struct placed_container *container);
    void (*claim)(const struct rule_context *context, const struct claim *claim);
};

/* Each ends with NULL. A policy rule is named as in a policy's `rules`. */
extern const struct rule *const built_in_checks[];
extern const struct rule *const policy_rules[];

extern const struct rule unique_mount_paths, mounts_name_volumes, valid_quantities;
extern const struct rule names_fit, no_nul;
extern const struct rule allowed_images, allowed_service_accounts, forbidden_volume_types;
extern const struct rule required_labels, required_limits, max_pods, max_resources;
extern const struct rule allowed_storage_classes, max_claim_size, max_total_storage;
extern const struct rule constraints, resolved_roles;

/* A fault of this rule, in a role or for NULL in the job. `value` may be NULL. */
struct fault rule_fault(const struct rule_context *context, const struct role *role,
                        const char *field, const json_t *value);

/* Reports it as "role: field: finding, but POLICY (rule) demand". */
void violation(const struct rule_context *context, struct fault fault, const char *finding,
               const char *demand);

/* The same, with "subject AMOUNT<unit>" and "allows LIMIT". An update may keep this fault while the
 * amount does not rise. */
void violation_of_limit(const struct rule_context *context, struct fault fault, const char *subject,
                        struct quantity amount, const char *unit, struct quantity limit);

/* "containers[main]" */
const char *item_field(const char *list, const char *name);
const char *container_field(const struct placed_container *container);

/* trust.c: a role's template, or an entry, as a value_path reads it. */
json_t *path_top(json_t *spec, json_t *metadata);

/* trust.c: whether the policy spares this value, since a cluster policy offers it at `place`, which
 * is one of those that `path` leads to. `role` is NULL for a value of the job itself. */
bool is_trusted(const struct rule_context *context, const struct role *role, const char *path,
                const char *place, json_t *value);
bool is_trusted_claim(const struct rule_context *context, const struct claim *claim);
