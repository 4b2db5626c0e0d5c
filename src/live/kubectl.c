#include "live/kubectl.h"

#include "base/arena.h"
#include "json/scan.h"
#include "json/tree.h"
#include "live/program.h"
#include "live/progress.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define OBJECT_MAX_MEMORY ((size_t)512 << 20)

enum { LONGEST_CAUSE = 600 };

/* Joined to its flag, a value cannot be taken for another flag. */
static void add_flag(struct list *arguments, const char *flag, const char *value)
{
    if (value)
        list_add(arguments, text_format("--%s=%s", flag, value));
}

static struct list command(const struct kubectl *kubectl, const char *const *words,
                           const char *namespace)
{
    struct list arguments = list_of("kubectl");
    for (; *words; words++)
        list_add(&arguments, *words);
    add_flag(&arguments, "kubeconfig", kubectl->kubeconfig);
    add_flag(&arguments, "context", kubectl->context);
    add_flag(&arguments, "namespace", namespace ? namespace : kubectl->namespace);
    return arguments;
}

static struct list get_command(const struct kubectl *kubectl, const struct query *query)
{
    struct list arguments = command(kubectl, KEYS("get", "--output=json"), query->namespace);
    bool everywhere = kubectl->all_namespaces && !query->namespace;
    add_flag(&arguments, "all-namespaces", everywhere ? "true" : NULL);
    add_flag(&arguments, "selector", query->labels);
    if (everywhere && query->name)
        add_flag(&arguments, "field-selector", text_format("metadata.name=%s", query->name));
    list_add(&arguments, "--");
    list_add(&arguments, query->resource);
    if (!everywhere && query->name)
        list_add(&arguments, query->name);
    return arguments;
}

/* kubectl has one exit status for all, and its verdict is the last thing that it says. */
static struct findings failure_of(const struct ending *ending)
{
    if (ending->error)
        return (struct findings){
            FAILED,
            .cause = ending->error == ENOENT
                         ? "kubectl is not on PATH, and this command reads the cluster through it"
                         : text_format("cannot run kubectl: %s", strerror(ending->error))
        };
    const struct list lines = text_split(ending->said, "\n");
    const char *last =
        lines.count ? lines.items[lines.count - 1] : "kubectl failed, and gave no cause";
    struct findings findings = { .status = FAILED };
    if (strstr(last, "the server doesn't have a resource type"))
        findings.status = NO_SUCH_KIND;
    else if (text_starts_with(last, "Error from server (NotFound)"))
        findings.status = NO_SUCH_OBJECT;
    else if (text_starts_with(last, "Error from server (Forbidden)"))
        findings.status = FORBIDDEN;
    bool prefixed =
        text_starts_with(last, "error: ") || text_starts_with(last, "Error from server");
    const char *rest = prefixed ? strstr(last, ": ") : NULL;
    findings.cause = text_printable(rest ? rest + 2 : last, LONGEST_CAUSE);
    return findings;
}

struct digestion {
    const struct query *query;
    struct span text;
    json_t *result;
    const char *cause;
};

static void digest(void *context)
{
    struct digestion *work = context;
    json_t *object = tree_parse(work->text, &work->cause);
    const struct query *query = work->query;
    work->result = object && query->digest ? query->digest(query->context, object) : object;
}

/* Returns the cause of a failure, or NULL. */
static const char *keep(json_t *kept, const struct query *query, struct span text)
{
    struct digestion work = { query, .text = text };
    struct arena *arena = arena_new(OBJECT_MAX_MEMORY, NULL);
    bool done = arena && arena_run(arena, digest, &work) == ARENA_DONE;
    const char *cause = NULL;
    if (done && !work.cause)
        json_array_append_new(kept, json_deep_copy(work.result));
    else
        cause = text_format("cannot read one of the %s: %s", query->resource,
                            done ? work.cause : "it takes too much memory");
    arena_free(arena);
    return cause;
}

static struct findings read_output(const struct query *query, struct span output)
{
    struct findings findings = { FOUND, .kept = json_array() };
    struct span items = slice_member(output, "items");
    size_t count = 0;
    if (!text_equal(slice_text(output, "kind"), "List"))
        findings.cause = keep(findings.kept, query, output);
    else
        for (struct span item; !findings.cause && slice_next(&items, &item);) {
            findings.cause = keep(findings.kept, query, item);
            progress_show(text_format("looking at %s, %zu so far", query->resource, ++count));
        }
    return findings.cause ? (struct findings){ FAILED, .cause = findings.cause } : findings;
}

struct findings kubectl_get(const struct kubectl *kubectl, struct query query)
{
    const struct list arguments = get_command(kubectl, &query);
    const struct ending ending = program_run(&arguments, text_format("reading %s", query.resource));
    const struct findings findings =
        ending.succeeded && !ending.error
            ? read_output(&query, (struct span){ ending.output, ending.length })
            : failure_of(&ending);
    free(ending.output);
    progress_clear();
    return findings;
}

bool kubectl_complete(const struct kubectl *kubectl, const struct list *arguments)
{
    struct list all = command(kubectl, KEYS("__complete", "get"), NULL);
    list_add_all(&all, arguments);
    const struct ending ending = program_run(&all, "completing");
    if (ending.succeeded)
        (void)fwrite(ending.output, 1, ending.length, stdout);
    free(ending.output);
    return ending.succeeded;
}
