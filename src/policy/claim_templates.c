#include "base/arena.h"
#include "json/tree.h"
#include "policy/document_shapes.h"
#include "policy/documents.h"

#define STORAGE_CLASS_ANNOTATION "volume.beta.kubernetes.io/storage-class"

static const char *const scope_names[] = {
    [SCOPE_REPLICA] = "Replica",
    [SCOPE_JOB] = "Job",
    [SCOPE_POD] = "Pod",
    NULL,
};

enum claim_scope claim_scope_of(const json_t *template)
{
    for (enum claim_scope scope = SCOPE_REPLICA; scope_names[scope]; scope++)
        if (text_equal(tree_text(template, "scope"), scope_names[scope]))
            return scope;
    return SCOPE_REPLICA;
}

static bool is_retained(const json_t *template)
{
    return text_equal(tree_text(template, "whenDeleted"), "Retain");
}

static bool check_template(json_t *template, const struct path *at, const struct reader *reader)
{
    bool good = true;
    if (is_retained(template) && claim_scope_of(template) == SCOPE_POD)
        good = reject(
            reader, PATH_KEY(at, "whenDeleted"),
            "cannot be Retain with scope Pod, whose claims go with their Pod; use scope Replica");
    if (json_string_length(tree_get(template, "mountPath")) > 0 &&
        text_equal(tree_text(template, "spec", "volumeMode"), "Block"))
        good = reject(reader, PATH_KEY(at, "mountPath"),
                      "a Block volume cannot be mounted; name it in a container's volumeDevices");
    return good;
}

static bool check_unique_names(json_t *list, const struct path *at, const struct reader *reader)
{
    bool good = true;
    json_t *names = json_object();
    array_each (template, list) {
        const char *name = tree_text(template, "metadata", "name");
        if (name && json_object_get(names, name))
            good = reject(reader,
                          PATH_KEY(PATH_KEY(PATH_INDEX(at, template_index), "metadata"), "name"),
                          "an earlier template is named \"%s\" too", name);
        else if (name)
            json_object_set_nocheck(names, name, json_true());
    }
    return good;
}

/* apiVersion and kind are here for templates that were copied from a claim or a StatefulSet. */
const struct shape claim_template_shape = {
    MEMBERS(MUST(metadata, SHAPE(MEMBERS(MUST(name, &literal_name_shape)),
                                 .extends = &template_metadata_shape)),
            MUST(spec, &claim_spec_shape), MAY(targetJobs, &target_jobs_shape),
            MAY(mountPath, &path_shape),
            MAY(scope, SHAPE(.type = SHAPE_STRING, .choices = scope_names)),
            MAY(whenDeleted, ONE_OF("Delete", "Retain")), MAY(apiVersion, ONE_OF("v1")),
            MAY(kind, ONE_OF("PersistentVolumeClaim"))),
    .check = check_template,
};

const struct shape claim_templates_shape = { .type = SHAPE_LIST, .item = &claim_template_shape };

static const struct shape resolved_template = { MEMBERS(MAY(resolved, &resolved_shape)),
                                                .extends = &claim_template_shape,
                                                .check = check_template };

/* trainhook makes the claim with its own rights, so an author must not reach another's data. */
static bool check_job_template(json_t *template, const struct path *at, const struct reader *reader)
{
    static const char *const choosers[] = { "volumeName", "selector" };
    bool good = check_no_own_keys(tree_get(template, "metadata", "labels"), NULL,
                                  PATH_KEY(PATH_KEY(at, "metadata"), "labels"), reader);
    for (size_t i = 0; i < COUNT_OF(choosers); i++)
        if (tree_get(template, "spec", choosers[i]))
            good = reject(reader, PATH_KEY(PATH_KEY(at, "spec"), choosers[i]),
                          "only a policy's template may choose an existing volume");
    return good;
}

static struct claim_template *template_from(json_t *document, const char *label)
{
    json_t *path = tree_get(document, "mountPath");
    return arena_of(struct claim_template, .label = label, .document = document,
                    .name = tree_text(document, "metadata", "name"),
                    .labels = tree_get(document, "metadata", "labels"),
                    .annotations = tree_get(document, "metadata", "annotations"),
                    .spec = tree_get(document, "spec"),
                    .targets = targets_from(tree_get(document, "targetJobs")),
                    .mount_path = json_string_length(path) > 0 ? json_string_value(path) : NULL,
                    .scope = claim_scope_of(document), .retain = is_retained(document));
}

bool claim_templates_read(json_t *list, struct list_source source, const struct path *at,
                          const struct reader *reader, struct list *templates)
{
    const struct reader for_list = list_reader(source, reader);
    const struct shape *shape =
        source.version == AS_WRITTEN ? &claim_templates_shape : LIST_OF(&resolved_template);
    bool good = shape_check(shape, list, at, &for_list);
    good &= source.version != AS_WRITTEN || check_unique_names(list, at, reader);
    array_each (template, source.from_job ? list : NULL)
        good &= check_job_template(template, PATH_INDEX(at, template_index), reader);
    if (!good)
        return false;
    array_each (document, shape_tidy(shape, list))
        list_add(templates,
                 template_from(document, item_label(source.label, document, document_index)));
    return true;
}

static json_t *role_set(const struct list *targets)
{
    json_t *set = json_object();
    list_each (const char, role, targets)
        json_object_set_nocheck(set, text_lower(role), json_true());
    return set;
}

bool claim_templates_equal(const struct claim_template *a, const struct claim_template *b)
{
    return text_equal(a->name, b->name) && a->scope == b->scope && a->retain == b->retain &&
           (a->mount_path == b->mount_path || text_equal(a->mount_path, b->mount_path)) &&
           shape_equal(&labels_shape, a->labels, b->labels) &&
           shape_equal(&annotations_shape, a->annotations, b->annotations) &&
           shape_equal(&claim_spec_shape, a->spec, b->spec) &&
           tree_equal(role_set(&a->targets), role_set(&b->targets));
}

const char *claim_storage_class(const json_t *claim)
{
    const char *annotated = tree_text(claim, "metadata", "annotations", STORAGE_CLASS_ANNOTATION);
    return annotated ? annotated : tree_text(claim, "spec", "storageClassName");
}

bool claim_templates_include(const struct list *templates, const char *name)
{
    list_each (const struct claim_template, template, templates)
        if (text_equal(template->name, name))
            return true;
    return false;
}
