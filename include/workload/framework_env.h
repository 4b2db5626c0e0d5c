/* framework_env.h: the variables that frameworks read, and which of them a controller sets. */
#pragma once
#include "workload/job.h"

/* Whether this is one of the variables that init containers get a copy of. */
bool is_framework_variable(const char *name);

/* Whether the controller sets that variable on this container, over any value that it has. */
bool controller_sets(const struct job *job, const struct role *role, const char *container,
                     bool init, const char *variable);
