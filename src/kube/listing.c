#include "kube/listing.h"

enum { FIRST_PAGE_SIZE = 500, PAGE_SHRINKAGE = 8 };

/* Returns the token for the next page, or NULL. */
static const char *read_page(const struct kube_call *call, struct span page,
                             void (*visit)(void *, struct span), void *context,
                             struct kube_listing *listing)
{
    struct span metadata = slice_member(page, "metadata");
    struct span items = slice_member(page, "items");
    listing->version = slice_text(metadata, "resourceVersion");
    if (!listing->version || !items.length) {
        listing->cause = kube_cause(call, "the API server's answer is no list");
        return NULL;
    }
    for (struct span item; slice_next(&items, &item);)
        visit(context, item);
    const char *token = slice_text(metadata, "continue");
    return token && *token ? token : NULL;
}

struct kube_listing kube_list(struct kube_client *client, struct kube_call call,
                              void (*visit)(void *, struct span), void *context)
{
    struct kube_listing listing = { 0 };
    int page_size = FIRST_PAGE_SIZE;
    const char *filter = call.query ? text_format("&%s", call.query) : "";
    for (const char *token = ""; token;) {
        call.query = text_format("limit=%d%s%s%s", page_size, filter, *token ? "&continue=" : "",
                                 kube_escape(token));
        struct kube_reply reply = kube_call(client, &call);
        if (reply.too_long && page_size > 1) {
            page_size = (page_size + PAGE_SHRINKAGE - 1) / PAGE_SHRINKAGE;
            continue;
        }
        if (reply.cause)
            return (struct kube_listing){ .cause = reply.cause };
        token = read_page(&call, reply.body, visit, context, &listing);
        kube_reply_release(&reply);
    }
    return listing;
}
