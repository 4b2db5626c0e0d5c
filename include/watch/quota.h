/* quota.h: which namespaces' TrainingPolicies there is room for. That follows from the stored
 * objects alone, not from the order in which they came, so every replica reports the same. */
#pragma once
#include "policy/policy.h"
#include "watch/store.h"

/* By policy_size. */
#define NAMESPACES_MAX_SIZE ((size_t)32 << 20)

/* For the store's writer, in an arena: sets every policy's `room`. A namespace has room for all of
 * its policies or for none, and the smallest come first, so that a few cannot push out the many. */
void quota_allot(struct policy_store *store);
