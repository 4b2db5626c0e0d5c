#include "cli/file_cluster.h"

#include "json/tree.h"
#include "workload/kind.h"

static const struct runtime_kind namespaces = { "Namespace", "namespaces", false };

/* By its name or its plural, of which one is NULL. */
static const struct runtime_kind *input_kind(const char *api_version, const char *name,
                                             const char *plural)
{
    if (text_equal(api_version, "v1"))
        return text_equal(name, namespaces.name) || text_equal(plural, namespaces.plural)
                   ? &namespaces
                   : NULL;
    kinds_each (kind, kinds)
        for (const struct runtime_kind *runtime = kind->runtimes; runtime && runtime->name;
             runtime++)
            if (text_equal(api_version, kind->api_version) &&
                (text_equal(name, runtime->name) || text_equal(plural, runtime->plural)))
                return runtime;
    return NULL;
}

static const struct runtime_kind *input_kind_of(const json_t *object)
{
    return input_kind(tree_text(object, "apiVersion"), tree_text(object, "kind"), NULL);
}

bool is_cluster_input(const json_t *object)
{
    return input_kind_of(object) != NULL;
}

static const char *shelf(const char *plural, const char *namespace)
{
    return text_format("%s/%s", plural, namespace ? namespace : "");
}

/* The API server gives every Namespace this label. */
static json_t *with_name_label(json_t *namespace, const char *name)
{
    json_t *draft = tree_draft(namespace);
    tree_put(draft, KEYS("metadata", "name"), json_string(name));
    tree_put(draft, KEYS("metadata", "labels", "kubernetes.io/metadata.name"), json_string(name));
    return draft;
}

bool file_cluster_add(struct file_cluster *files, json_t *object, const char *namespace)
{
    const struct runtime_kind *kind = input_kind_of(object);
    const char *name = tree_text(object, "metadata", "name");
    const char *own_namespace = tree_text(object, "metadata", "namespace");
    if (!kind || !name)
        return false;
    const char *home = own_namespace && *own_namespace ? own_namespace : namespace;
    if (kind == &namespaces)
        object = with_name_label(object, name);
    if (!files->objects)
        files->objects = json_object();
    const char *const *place = KEYS(shelf(kind->plural, kind->namespaced ? home : NULL), name);
    const json_t *known = tree_at(files->objects, place);
    if (!known)
        tree_put(files->objects, place, object);
    return !known || tree_equal(known, object);
}

static struct cluster_reply get(struct file_cluster *files, const struct lookup *lookup)
{
    const struct runtime_kind *kind = input_kind(lookup->api_version, NULL, lookup->plural);
    json_t *object =
        tree_get(files->objects, shelf(lookup->plural, lookup->namespace), lookup->name);
    if (!object && kind == &namespaces) {
        report(&files->notes, FAULT("notGiven", .source = lookup->name, .warning = true),
               "a namespaceSelector asks for the labels of Namespace %s, which is taken to have "
               "only its name; pass the Namespace with -f",
               lookup->name);
        object = with_name_label(NULL, lookup->name);
    } else if (!object && kind) {
        report(&files->notes, FAULT("notGiven", .source = lookup->name),
               "no cluster is asked for runtimes; pass %s %s with -f", kind->name, lookup->name);
    }
    return (struct cluster_reply){ object ? CLUSTER_OK : CLUSTER_MISSING, .object = object };
}

static struct cluster_reply answer(void *context, const struct lookup *lookup)
{
    struct file_cluster *files = context;
    if (lookup->verb == ASK_GET)
        return get(files, lookup);
    json_t *objects = tree_get(files->objects, shelf(lookup->plural, lookup->namespace));
    json_t *found = json_array();
    const char *name = NULL;
    json_t *object = NULL;
    json_object_foreach (objects, name, object)
        json_array_append(found, object);
    return (struct cluster_reply){ CLUSTER_OK, .object = found };
}

struct cluster file_cluster_interface(struct file_cluster *files)
{
    return (struct cluster){ files, answer, .only_reads = true };
}
