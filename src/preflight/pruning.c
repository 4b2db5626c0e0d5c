/* The API server prunes what a person sends, with a warning. What a webhook adds, it prunes in
 * silence, after the last webhook has looked. */
#include "base/arena.h"
#include "json/tree.h"
#include "merge/provenance.h"
#include "preflight/blame.h"

static bool keeps_anything(const json_t *schema)
{
    return tree_is_true(schema, "x-kubernetes-preserve-unknown-fields") ||
           tree_is_true(schema, "additionalProperties");
}

/* Of a member, or for a NULL key of an item. NULL if the schema has none. */
static const json_t *schema_inside(const json_t *schema, const char *key)
{
    const json_t *inside = key ? tree_get(schema, "properties", key) : tree_get(schema, "items");
    inside = inside ? inside : tree_get(schema, "additionalProperties");
    return json_is_object(inside) ? inside : NULL;
}

static const json_t *schema_at(const json_t *top, const struct path *at)
{
    return at ? schema_inside(schema_at(top, at->up), at->key) : top;
}

static void find_pruned(json_t *value, const json_t *schema, const struct path *at, json_t *causes)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (schema ? value : NULL, key, member) {
        const json_t *inside = schema_inside(schema, key);
        if (inside)
            find_pruned(member, inside, PATH_KEY(at, key), causes);
        else if (!keeps_anything(schema) && !json_is_null(member))
            json_array_append_new(causes, json_pack("{s:s, s:s}", "field",
                                                    path_text(PATH_KEY(at, key)), "message",
                                                    "its CRD has no such field, and "
                                                    "would drop it; a newer one may have it"));
    }
    array_each (item, schema && json_is_array(value) ? value : NULL)
        find_pruned(item, schema_inside(schema, NULL), PATH_INDEX(at, item_index), causes);
}

static struct cluster_reply *ask(const struct examination *examination,
                                 const struct list *templates)
{
    struct cluster_reply *replies = arena_array(templates->count, sizeof *replies);
    list_each (json_t, template, templates) {
        json_t *causes = json_array();
        find_pruned(template, examination->schema, PATH_KEY(NULL, "template"), causes);
        replies[template_index].causes = json_array_size(causes) > 0 ? causes : NULL;
    }
    return replies;
}

static const json_t *read_schema(const struct cluster *cluster, const struct kind *kind)
{
    const struct lookup lookup = { "apiextensions.k8s.io/v1", "customresourcedefinitions",
                                   .name = text_format("%s.%s", kind->plural, kind->group),
                                   .optional = true };
    const json_t *definition = cluster->definition(cluster->context, &lookup).object;
    const json_t *version = tree_find(tree_get(definition, "spec", "versions"), "name",
                                      kind->api_version + strlen(kind->group) + 1);
    return tree_get(version, "schema", "openAPIV3Schema");
}

bool check_pruning(const struct preflight *preflight)
{
    const struct composition *composition = preflight->composition;
    const struct job *job = composition->job;
    if (job->kind->built_in || job->runtime)
        return true;
    struct examination examination = { preflight, ask, .verdict = "the job cannot be stored whole",
                                       .only_merged = true };
    list_each (const struct role_merge, role, &composition->merge.roles)
        if (has_merged_values(role))
            examination_add(&examination, role, role->role->template);
    if (examination.trials.values.count == 0)
        return true;
    const json_t *schema = read_schema(preflight->cluster, job->kind);
    /* Every role's template has the one type. */
    const struct role *first = job->roles.items[0];
    examination.schema = schema_at(schema, first->template_at);
    return schema && examine(&examination);
}
