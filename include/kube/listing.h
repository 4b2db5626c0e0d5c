/* listing.h: every object of a kind, a page at a time. */
#pragma once
#include "kube/call.h"

struct kube_listing {
    const char *cause;   /* on failure, when some items may have been visited */
    const char *version; /* otherwise: where a watch goes on from */
};

/* Calls visit(context, item) with the text of each, which lasts only for that call. The deadline of
 * `call`, a VERB_LIST, is for all pages together. */
struct kube_listing kube_list(struct kube_client *client, struct kube_call call,
                              void (*visit)(void *, struct span), void *context);
