#include "watch/measure.h"

#include "base/arena.h"
#include "json/dump.h"
#include "json/tree.h"
#include "policy/policy.h"

struct attempt {
    struct policy_parts parts;
    struct reader reader;
    json_t *document;
    size_t memory;
};

static void load(void *context)
{
    struct attempt *attempt = context;
    const struct policy_parts *parts = &attempt->parts;
    const char *cause = NULL;
    json_t *spec = parts->spec.length ? tree_parse(parts->spec, &cause) : NULL;
    attempt->document = json_pack("{s:s, s:s, s:{s:s, s:s*}, s:o*}", "apiVersion",
                                  POLICY_API_VERSION, "kind", parts->kind, "metadata", "name",
                                  parts->name, "namespace", parts->namespace, "spec", spec);
    if (cause)
        reject(&attempt->reader, NULL, "%s", cause);
    else
        policy_read(attempt->document, &attempt->reader);
    attempt->memory = arena_used();
}

static const char *summary_of(const struct list *refusals)
{
    const struct fault *first = refusals->items[0];
    return refusals->count == 1
               ? first->text
               : text_format("%s (and %zu more)", first->text, refusals->count - 1);
}

/* In an arena of its own, so that a policy that takes too much memory harms no other. */
struct measure policy_measure(struct policy_parts parts, const char *title, size_t limit)
{
    struct faults faults = { 0 };
    struct attempt attempt = { parts, .reader = { .faults = &faults, .origin = title } };
    enum arena_outcome outcome = arena_run(arena_nested(limit), load, &attempt);
    if (outcome == ARENA_NO_MEMORY)
        arena_abandon();
    if (outcome == ARENA_OVER_LIMIT)
        return (struct measure){ .fault = text_format("%s: loading it takes over %zu MiB", title,
                                                      limit >> 20),
                                 .too_large = true };
    if (faults_refuse(&faults))
        return (struct measure){ .fault = summary_of(&faults.refusals) };
    struct buffer text = { 0 };
    dump_json(&text, attempt.document, SIZE_MAX);
    return (struct measure){ text.bytes, .size = policy_size(text.length, attempt.memory) };
}
