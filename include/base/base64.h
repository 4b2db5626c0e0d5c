/* base64.h: how Kubernetes writes bytes in JSON. Results are terminated, in the current arena. */
#pragma once
#include "base/text.h"

struct span base64_encode(struct span bytes);

/* For text, such as PEM. NULL for NULL, and for what is not base64. White space is ignored. */
const char *base64_decode(const char *encoded);
