/* base64.h: how Kubernetes writes bytes in JSON, for PEM text. Results are in the current arena. */
#pragma once

const char *base64_from_pem(const char *pem);

/* NULL for NULL, and for what is not base64. White space is ignored. */
const char *base64_to_pem(const char *encoded);
