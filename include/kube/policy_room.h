/* policy_room.h: which TrainingPolicies there is memory for. That follows from the stored objects
 * alone, not from the order in which they came, so every replica leaves out the same ones. */
#pragma once
#include "kube/policy_store.h"
#include "policy/policy.h"

/* For all namespaces together. A reload holds it twice, beside the budgets of the requests. */
#define NAMESPACED_MAX_MEMORY ((size_t)24 * 1024 * 1024)

/* For the store's writer, in an arena. Gives room by age and then by name, passing over each policy
 * that does not fit: sets every `room`, and drops the text of those that get none. */
void room_allot(struct policy_store *store);

/* Whether it has been given room after its text was dropped, and so must be read again. */
bool room_awaits(const struct stored_policy *policy);

/* Why there is none, or NULL. */
const char *room_lack(enum room room);
