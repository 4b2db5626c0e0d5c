#include "cli/file_cluster.h"

#include "json/tree.h"

#define TRAINER_VERSION "trainer.kubeflow.org/v1alpha1"

static const struct input_kind {
    const char *api_version, *name, *plural;
    bool namespaced;
} input_kinds[] = {
    { "v1", "Namespace", "namespaces", false },
    { TRAINER_VERSION, "ClusterTrainingRuntime", "clustertrainingruntimes", false },
    { TRAINER_VERSION, "TrainingRuntime", "trainingruntimes", true },
};

static bool is_namespace(const struct input_kind *kind)
{
    return kind == &input_kinds[0];
}

static const struct input_kind *input_kind_of(const json_t *object)
{
    for (size_t i = 0; i < COUNT_OF(input_kinds); i++)
        if (text_equal(tree_text(object, "apiVersion"), input_kinds[i].api_version) &&
            text_equal(tree_text(object, "kind"), input_kinds[i].name))
            return &input_kinds[i];
    return NULL;
}

static const struct input_kind *input_kind_for(const struct lookup *lookup)
{
    for (size_t i = 0; i < COUNT_OF(input_kinds); i++)
        if (text_equal(lookup->plural, input_kinds[i].plural))
            return &input_kinds[i];
    return NULL;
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
    const struct input_kind *kind = input_kind_of(object);
    const char *name = tree_text(object, "metadata", "name");
    const char *own_namespace = tree_text(object, "metadata", "namespace");
    if (!kind || !name)
        return false;
    const char *home = own_namespace && *own_namespace ? own_namespace : namespace;
    if (is_namespace(kind))
        object = with_name_label(object, name);
    if (!files->objects)
        files->objects = json_object();
    const char *const *place = KEYS(shelf(kind->plural, kind->namespaced ? home : NULL), name);
    const json_t *known = tree_at(files->objects, place);
    if (!known)
        tree_put(files->objects, place, object);
    return !known || tree_equal(known, object);
}

static struct cluster_reply get(void *context, const struct lookup *lookup)
{
    struct file_cluster *files = context;
    const struct input_kind *kind = input_kind_for(lookup);
    json_t *object =
        tree_get(files->objects, shelf(lookup->plural, lookup->namespace), lookup->name);
    if (!object && is_namespace(kind)) {
        caution(&files->notes,
                "a namespaceSelector asks for the labels of Namespace %s, which is taken to have "
                "only its name; pass the Namespace with -f",
                lookup->name);
        object = with_name_label(NULL, lookup->name);
    } else if (!object && kind) {
        refuse(&files->notes, "no cluster is asked for runtimes; pass %s %s with -f", kind->name,
               lookup->name);
    }
    return (struct cluster_reply){ object ? CLUSTER_OK : CLUSTER_MISSING, .object = object };
}

static struct cluster_reply names(void *context, const struct lookup *lookup)
{
    const struct file_cluster *files = context;
    json_t *objects = tree_get(files->objects, shelf(lookup->plural, lookup->namespace));
    json_t *found = json_array();
    const char *name = NULL;
    json_t *object = NULL;
    json_object_foreach (objects, name, object)
        json_array_append_new(found, json_string(name));
    return (struct cluster_reply){ CLUSTER_OK, .object = found };
}

struct cluster file_cluster_interface(struct file_cluster *files)
{
    return (struct cluster){ .get = get, .names = names, .context = files };
}
