/* usage: print-shapes crd | paths
 * crd: the part of the policy CRDs' schema that holds overrides and claim templates.
 * paths: every path that the schema has under a Pod's spec and a claim's.
 *
 * Below an entry the CRD has no types, and allows null and unknown members. So the API server
 * neither refuses nor drops anything, and each mistake gets trainhook's own message. */
#include "base/arena.h"
#include "base/table.h"
#include "json/tree.h"
#include "policy/document_shapes.h"

#include <stdio.h>

enum { MEMORY = 64 << 20 };

#define KEEPS_UNKNOWN "x-kubernetes-preserve-unknown-fields: true"

static const char *const type_words[] = {
    [SHAPE_ANY] = "any",         [SHAPE_STRING] = "string",     [SHAPE_BOOLEAN] = "boolean",
    [SHAPE_INTEGER] = "integer", [SHAPE_QUANTITY] = "quantity", [SHAPE_LIST] = "list",
    [SHAPE_MAP] = "map",
};

static const char *listing(const char *const *names)
{
    struct buffer text = { 0 };
    for (; *names; names++)
        buffer_format(&text, "%s%s", text.length ? ", " : "", *names);
    return buffer_text(&text);
}

static const char *in_words(const struct shape *shape)
{
    switch (shape->type) {
    case SHAPE_STRING:
        return shape->choices ? text_format("One of %s", listing(shape->choices)) : "A string";
    case SHAPE_BOOLEAN:
        return "A boolean";
    case SHAPE_INTEGER:
        return "A whole number";
    case SHAPE_QUANTITY:
        return "A quantity";
    case SHAPE_LIST:
        return text_format("A list. %s for each item", in_words(shape->item));
    case SHAPE_MAP:
        return text_format("A map. %s for each key", in_words(shape->item));
    case SHAPE_OBJECT:
        return "An object";
    default:
        return shape == &port_or_name_shape ? "A number or a name" : "A name or {name: NAME}";
    }
}

/* What trainhook adds to Kubernetes' fields, by the member that holds it and its name. */
static const struct own_member {
    const char *holder, *name, *description;
} own_members[] = {
    { "defaults", "name",
      "A name for the entry, by which messages, exceptions and a job's trainhook.io/skip-defaults "
      "know it" },
    { "defaults", "targetJobs",
      "The roles that it is for, each as a name or {name: NAME}; with none, every role" },
    { "defaults", "when",
      "Conditions, judged for each role at submit. Every term that is given must hold" },
    { "defaults", "job", "Values for the job itself, wherever its kind keeps them" },
    { "when", "requests",
      "For each resource, or pattern of one, a range {min, max} that the Pod's request must be in; "
      "none is 0" },
    { "when", "nodeSelector",
      "For each key, a list of patterns, of which one must cover its value in the Pod's "
      "nodeSelector" },
    { "when", "minPods", "The job must run at least so many Pods" },
    { "job", "labels", "Labels of the job. They never change which policies match" },
    { "job", "annotations", "Annotations of the job" },
    { "job", "suspend",
      "True creates the job suspended, as a queue label that a policy adds needs" },
    { "job", "ttlSecondsAfterFinished",
      "Seconds until a finished job is deleted. A TrainJob has no such field" },
    { "job", "activeDeadlineSeconds", "Seconds that the job may run. A JobSet has no such field" },
    { "env", "join",
      "One character that makes the value a list, whose items are added to the winning value where "
      "they are missing" },
    { "initContainers", "position",
      "First or Last: where an added init container goes among the job's own" },
};

static const char *own_description(const char *holder, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(own_members); i++)
        if (text_equal(own_members[i].holder, holder) && text_equal(own_members[i].name, name))
            return own_members[i].description;
    return NULL;
}

static void print_node(const char *key, const char *name, const char *description,
                       const struct shape *shape, int indent, struct table *anchors);

static void print_properties(const char *name, const struct shape *object, int indent,
                             struct table *anchors)
{
    printf("%*sproperties:\n", indent, "");
    struct list members = shape_member_names(object, false);
    list_each (const char, member, &members)
        print_node(member, member, own_description(name, member), shape_inside(object, member),
                   indent + 2, anchors);
}

/* Writes out each object, and each description of anything else, once and under an anchor. */
static void print_node(const char *key, const char *name, const char *description,
                       const struct shape *shape, int indent, struct table *anchors)
{
    bool is_leaf = shape->type != SHAPE_OBJECT && !shape_lists_objects(shape);
    const char *words = description ? description : in_words(shape);
    const char *identity = is_leaf ? words : text_format("%p", (const void *)shape);
    const char *anchor = table_get(anchors, identity);
    if (anchor) {
        printf("%*s%s: *%s\n", indent, "", key, anchor);
        return;
    }
    const char *stem = is_leaf && !shape->choices && !description ? type_words[shape->type] : name;
    anchor = stem;
    for (int number = 2; table_get(anchors, anchor); number++)
        anchor = text_format("%s-%d", stem, number);
    table_put(anchors, anchor, anchor);
    table_put(anchors, identity, anchor);
    printf("%*s%s: &%s\n", indent, "", key, anchor);
    indent += 2;
    printf("%*sdescription: \"%s.\"\n", indent, "", words);
    printf("%*snullable: true\n%*s" KEEPS_UNKNOWN "\n", indent, "", indent, "");
    if (shape->type == SHAPE_OBJECT)
        print_properties(name, shape, indent, anchors);
    else if (!is_leaf)
        print_node("items", name, NULL, shape->item, indent, anchors);
}

static void print_crd(void *context)
{
    (void)context;
    struct table anchors = { 0 };
    puts(
        "# Generated by `make schema`, from the shapes that trainhook reads policies by.\n"
        "defaults:\n"
        "  description: PodSpecOverrides whose values the job may change.\n"
        "  type: array\n"
        "  items: &override\n"
        "    description: >-\n"
        "      Values for the pod templates of the roles in targetJobs, or of every role. A string "
        "or a\n"
        "      quantity may hold $(job.name), $(job.namespace), $(job.kind), $(job.role),\n"
        "      $(job.labels.KEY), $(main.image) and $(main.limits.NAME).\n"
        "    type: object\n"
        "    " KEEPS_UNKNOWN);
    print_properties("defaults", overrides_shape.item, 4, &anchors);
    puts("enforced:\n"
         "  description: PodSpecOverrides whose values the job may not change.\n"
         "  type: array\n"
         "  items: *override\n"
         "volumeClaimTemplates:\n"
         "  description: Claims for the job, unless it has a template of the same name.\n"
         "  type: array\n"
         "  items:\n"
         "    description: A PersistentVolumeClaim's metadata and spec, and how the job uses it.\n"
         "    type: object\n"
         "    " KEEPS_UNKNOWN);
    print_properties("volumeClaimTemplates", claim_templates_shape.item, 4, &anchors);
}

static void print_paths_under(const char *path, const struct shape *shape)
{
    puts(path);
    if (shape_lists_objects(shape))
        shape = shape->item;
    if (shape->type != SHAPE_OBJECT)
        return;
    for (const struct member *member = shape->members; member->name; member++)
        print_paths_under(text_format("%s.%s", path, member->name), member->shape);
}

static void print_paths(void *context)
{
    (void)context;
    print_paths_under("PodSpec", &pod_spec_shape);
    print_paths_under("PersistentVolumeClaimSpec", &claim_spec_shape);
}

int main(int argc, char **argv)
{
    if (argc != 2 || !text_among(argv[1], KEYS("crd", "paths"))) {
        fputs("usage: print-shapes crd | paths\n", stderr);
        return 2;
    }
    arena_install();
    void (*print)(void *) = text_equal(argv[1], "crd") ? print_crd : print_paths;
    return arena_run_alone(MEMORY, print, NULL) != ARENA_DONE || fflush(stdout) != 0;
}
