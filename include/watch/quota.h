/* quota.h: which TrainingPolicies there is memory for. That follows from the stored objects
 * alone, not from the order in which they came, so every replica leaves out the same ones. */
#pragma once
#include "policy/policy.h"
#include "watch/store.h"

/* For all namespaces together. A reload holds it twice, beside the budgets of the requests. */
#define NAMESPACED_MAX_MEMORY ((size_t)24 * 1024 * 1024)

/* For the store's writer, in an arena. Gives memory by age and then by name, passing over each
 * policy that does not fit: sets every `fit`, and drops the text of those that get none. */
void quota_allot(struct policy_store *store);

/* Whether it has come to fit after its text was dropped, and so must be read again. */
bool quota_awaits_text(const struct stored_policy *policy);

/* Why it does not fit, or NULL. */
const char *quota_excess(enum fit fit);
