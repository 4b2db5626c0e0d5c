#include "kube/listing.h"

enum { FIRST_PAGE_SIZE = 500 };

/* Returns the token for the next page, or NULL. */
static const char *read_page(const struct kube_call *call, struct span page,
                             void (*visit)(void *, struct span), void *context,
                             struct kube_listing *listing)
{
    struct span metadata = slice_member(page, "metadata");
    struct span items = slice_member(page, "items");
    listing->version = slice_text(metadata, "resourceVersion");
    if (!listing->version || !items.length) {
        listing->cause = kube_cause(call, KUBE_NO_LIST);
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
    const char *filter = call.query ? text_format("%s&", call.query) : "";
    call.page_size = FIRST_PAGE_SIZE;
    for (const char *token = ""; token;) {
        if (*token)
            call.query = text_format("%scontinue=%s", filter, kube_escape(token));
        struct kube_reply reply = kube_call(client, &call);
        call.page_size = reply.page_size;
        if (reply.cause)
            return (struct kube_listing){ .cause = reply.cause };
        token = read_page(&call, reply.body, visit, context, &listing);
        kube_reply_release(&reply);
    }
    return listing;
}
