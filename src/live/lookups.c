#include "live/lookups.h"

#include "base/arena.h"
#include "json/tree.h"

struct shelf {
    const struct kubectl *kubectl;
    struct arena *arena;
    struct table readings; /* of struct reading, by what was asked for */
    /* Of the lookup in hand. */
    const struct lookup *lookup;
    struct cluster_reply reply;
};

struct reading {
    struct findings findings;
    struct table objects; /* by namespace and name */
};

static const char *key_of(const char *namespace, const char *name)
{
    return text_format("%s/%s", namespace ? namespace : "", name ? name : "");
}

static const struct reading *read_once(struct shelf *shelf, struct query query)
{
    const char *key = text_format("%s %s", query.resource, key_of(query.namespace, query.name));
    struct reading *reading = table_get(&shelf->readings, key);
    if (reading)
        return reading;
    reading = arena_of(struct reading, .findings = kubectl_get(shelf->kubectl, query));
    array_each (object, reading->findings.kept)
        table_put(&reading->objects,
                  key_of(tree_text(object, "metadata", "namespace"),
                         tree_text(object, "metadata", "name")),
                  object);
    table_put(&shelf->readings, key, reading);
    return reading;
}

/* For all namespaces, one list takes the place of a run of kubectl for each. */
static void look_up(void *context)
{
    struct shelf *shelf = context;
    const struct lookup *lookup = shelf->lookup;
    const char *version = strchr(lookup->api_version, '/');
    struct query query = { .resource = version ? text_format("%s.%.*s", lookup->plural,
                                                             (int)(version - lookup->api_version),
                                                             lookup->api_version)
                                               : lookup->plural };
    if (!shelf->kubectl->all_namespaces) {
        query.name = lookup->name;
        query.namespace = lookup->namespace;
    }
    const struct reading *reading = read_once(shelf, query);
    json_t *object = table_get(&reading->objects, key_of(lookup->namespace, lookup->name));
    bool failed = reading->findings.status == FORBIDDEN || reading->findings.status == FAILED;
    shelf->reply = (struct cluster_reply){ object   ? CLUSTER_OK
                                           : failed ? CLUSTER_FAILED
                                                    : CLUSTER_MISSING,
                                           object, .cause = reading->findings.cause };
}

static struct cluster_reply answer(void *context, const struct lookup *lookup)
{
    /* A list would only be for a suggestion, and a stored job's runtime was not misspelt. */
    if (lookup->verb == ASK_LIST)
        return (struct cluster_reply){ CLUSTER_FAILED, .cause = "it may have been deleted" };
    struct shelf *shelf = context;
    shelf->lookup = lookup;
    if (arena_run(shelf->arena, look_up, shelf) != ARENA_DONE)
        arena_abandon();
    return shelf->reply;
}

const struct cluster *live_cluster(const struct kubectl *kubectl)
{
    struct shelf *shelf = arena_of(struct shelf, kubectl, .arena = arena_nested(SIZE_MAX));
    return arena_of(struct cluster, shelf, answer, .only_reads = true);
}
