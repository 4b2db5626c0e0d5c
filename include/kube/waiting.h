/* waiting.h: telling when a request blocks on the network or on another's read, so that it can give
 * up its core. */
#pragma once

/* Calls come in pairs, with no allocation and so no abandoned run between them. */
struct kube_waiting {
    void (*begin)(void *context), (*end)(void *context); /* both, or neither */
    void *context;
};

static inline void kube_waiting_begin(const struct kube_waiting *waiting)
{
    if (waiting && waiting->begin)
        waiting->begin(waiting->context);
}

static inline void kube_waiting_end(const struct kube_waiting *waiting)
{
    if (waiting && waiting->end)
        waiting->end(waiting->context);
}
