#include "kube/waiting.h"

void kube_waiting_begin(const struct kube_waiting *waiting)
{
    if (waiting && waiting->begin)
        waiting->begin(waiting->context);
}

void kube_waiting_end(const struct kube_waiting *waiting)
{
    if (waiting && waiting->end)
        waiting->end(waiting->context);
}
