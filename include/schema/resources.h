/* resources.h: which requests the API server accepts beside a container's limit. */
#pragma once
#include "base/quantity.h"

/* cpu, memory or ephemeral-storage. */
bool resource_is_basic(const char *resource);

bool resource_is_huge_pages(const char *resource);

/* Whether a Pod can have a request or a limit of its own for it. */
bool resource_is_of_pods(const char *resource);

/* Devices and huge pages cannot be overcommitted: their request must equal their limit. */
bool resource_is_exact(const char *resource);
