#include "watch/measure.h"

#include "base/arena.h"
#include "policy/policy.h"

struct attempt {
    const char *text, *title;
    struct faults faults;
    size_t cost;
};

static void load(void *context)
{
    struct attempt *attempt = context;
    const struct reader reader = { .faults = &attempt->faults, .origin = attempt->title };
    json_error_t error;
    json_t *document = json_loads(attempt->text, JSON_ALLOW_NUL, &error);
    if (document)
        policy_read(document, &reader);
    else
        reject(&reader, NULL, "%s", error.text);
    attempt->cost = arena_used();
}

static const char *summary_of(const struct list *refusals)
{
    if (!refusals->count)
        return NULL;
    const struct fault *first = refusals->items[0];
    return refusals->count == 1
               ? first->text
               : text_format("%s (and %zu more)", first->text, refusals->count - 1);
}

/* In an arena of its own, so that a policy that takes too much memory harms no other. */
struct measure policy_measure(const char *text, const char *title, size_t limit)
{
    struct attempt attempt = { .text = text, .title = title };
    enum arena_outcome outcome = arena_run(arena_nested(limit), load, &attempt);
    if (outcome == ARENA_NO_MEMORY)
        arena_abandon();
    if (outcome == ARENA_OVER_LIMIT)
        return (struct measure){
            text_format("%s: loading it takes over %zu MiB", title, limit >> 20), SIZE_MAX
        };
    return (struct measure){ summary_of(&attempt.faults.refusals), attempt.cost };
}
