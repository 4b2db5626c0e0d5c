/* forwarding.h: what trainhook gives a container, and ranks that start from its sshd do not get. */
#pragma once
#include "merge/merge.h"

/* Warns of pip's packages and of policies' variables, unless the launcher passes them on. */
void check_forwarding(const struct merge *merge, struct faults *faults);
