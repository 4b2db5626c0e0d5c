/* requests.h: how much of a resource a Pod asks for, as the scheduler counts it. */
#pragma once
#include "base/quantity.h"

/* "requests" or "limits", for a container or a Pod's spec: the API server takes a missing request
 * from the limit, and allows a device no other. */
const char *request_is_among(const json_t *owner, const char *resource);

/* What its containers ask for together. */
struct quantity containers_request(const json_t *spec, const char *resource);

/* That or the Pod's own request, and its overhead. */
struct quantity pod_request(const json_t *spec, const char *resource);
