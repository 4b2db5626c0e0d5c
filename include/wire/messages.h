/* messages.h: the two AdmissionReview messages. Private to the wire folder. */
#pragma once
#include "wire/review.h"

/* Fills in the exchange's uid and request. Returns why the body is no review, or NULL. A policy
 * that cannot be parsed is refused, and its request left empty. */
const char *request_read(struct span body, struct exchange *exchange);

/* Only the uid, for a body that is too costly to read; NULL if it has none. */
const char *request_uid(struct span body);

/* The AdmissionReview that carries the decision. Turns one whose patch is too long into a refusal.
 */
struct span answer_write(const char *uid, struct decision *decision);
