/* The API server prunes what a person sends, with a warning. What a webhook adds, it prunes in
 * silence, after the last webhook has looked. */
#include "base/arena.h"
#include "json/tree.h"
#include "merge/provenance.h"
#include "preflight/blame.h"

/* What says which members a schema keeps. The descriptions are most of the rest. */
static const struct cut schema_parts[5];
static const struct cut named_schemas[] = { { "*", CUT_ONLY, schema_parts }, { 0 } };
static const struct cut schema_parts[5] = {
    { "properties", CUT_KEEP, named_schemas },
    { "items", CUT_ONLY, schema_parts },
    { "additionalProperties", CUT_ONLY, schema_parts },
    { "x-kubernetes-preserve-unknown-fields", .action = CUT_KEEP },
};
static const struct cut only_schemas[] = {
    { "spec", CUT_ONLY,
      CUTS({ "versions", CUT_ONLY,
             CUTS({ "name", .action = CUT_KEEP }, { "schema", CUT_KEEP, named_schemas }) }) },
    { "*", .action = CUT_DROP },
    { 0 },
};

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

/* As is a map or a list without the values of the entry that is on trial. */
static bool is_hollow(json_t *value)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member)
        if (!is_hollow(member))
            return false;
    return json_is_object(value) || json_is_null(value) ||
           (json_is_array(value) && json_array_size(value) == 0);
}

static void find_pruned(json_t *value, const json_t *schema, const struct path *at, json_t *causes)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (schema ? value : NULL, key, member) {
        const json_t *inside = schema_inside(schema, key);
        if (inside)
            find_pruned(member, inside, PATH_KEY(at, key), causes);
        else if (!keeps_anything(schema) && !is_hollow(member))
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

static bool has_any_merged_values(const struct merge *merge)
{
    list_each (const struct role_merge, role, &merge->roles)
        if (has_merged_values(role))
            return true;
    return false;
}

struct question *ask_for_crd(const struct preflight *preflight)
{
    const struct job *job = preflight->composition->job;
    if (job->kind->built_in || job->runtime ||
        !has_any_merged_values(&preflight->composition->merge))
        return NULL;
    const struct lookup lookup = { "apiextensions.k8s.io/v1",
                                   "customresourcedefinitions",
                                   .name =
                                       text_format("%s.%s", job->kind->plural, job->kind->group),
                                   .optional = true,
                                   .cuts = only_schemas,
                                   .shared = true };
    return cluster_ask(preflight->cluster, &lookup);
}

static const json_t *schema_of(const json_t *crd, const struct kind *kind)
{
    const json_t *version = tree_find(tree_get(crd, "spec", "versions"), "name",
                                      kind->api_version + strlen(kind->group) + 1);
    return tree_get(version, "schema", "openAPIV3Schema");
}

bool check_pruning(const struct preflight *preflight, struct question *crd)
{
    const struct composition *composition = preflight->composition;
    struct examination examination = { preflight, ask, .verdict = "the job cannot be stored whole",
                                       .only_merged = true };
    list_each (const struct role_merge, role, &composition->merge.roles)
        if (has_merged_values(role))
            examination_add(&examination, role, role->role->template);
    const json_t *schema = schema_of(cluster_await(crd).object, composition->job->kind);
    /* Every role's template has the one type. */
    const struct role *first = composition->job->roles.items[0];
    examination.schema = schema_at(schema, first->template_at);
    return schema && examine(&examination);
}
