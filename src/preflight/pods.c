#include "base/arena.h"
#include "json/tree.h"
#include "merge/provenance.h"
#include "preflight/blame.h"
#include "workload/names.h"
#include "workload/template.h"

static void add_controllers_volumes(json_t *draft, const struct job *job, const struct role *role)
{
    const struct table own = volumes_by_name(draft);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (job->implied_volumes, name, value)
        if (role_gets_volume(job, role, name) && !table_get(&own, name))
            json_array_append_new(tree_edit_array(draft, KEYS("spec", "volumes")),
                                  json_pack("{s:s, s:{s:s}}", "name", name, "persistentVolumeClaim",
                                            "claimName", name));
}

/* A request that may never meet its limit in a Pod has had its warning. */
static void drop_doubtful_requests(json_t *container, const struct job *job)
{
    const char *resource = NULL;
    json_t *limit = NULL;
    json_object_foreach (tree_get(container, "resources", "limits"), resource, limit)
        if (job->kind->hooks.doubt_resource(job, resource))
            tree_put(container, KEYS("resources", "requests", resource), NULL);
}

/* The template as its Pods will have it, as far as that bears on whether they are valid. */
static json_t *stand_in_template(const struct job *job, const struct role *role)
{
    json_t *draft = json_object();
    tree_put(draft, KEYS("spec"), tree_get(role->template, "spec"));
    for (const char *const *map = KEYS("labels", "annotations"); *map; map++)
        tree_put(draft, KEYS("metadata", *map), tree_get(role->template, "metadata", *map));
    tree_put(draft, KEYS("spec", "restartPolicy"),
             json_string(role->never_restarts ? "Never" : "OnFailure"));
    add_controllers_volumes(draft, job, role);
    const char *const *containers = KEYS("spec", "containers");
    array_each (container,
                job->kind->hooks.doubt_resource ? tree_at(role->template, containers) : NULL)
        drop_doubtful_requests(tree_edit_item(tree_edit_array(draft, containers), container_index),
                               job);
    return draft;
}

/* In a Pod, such an annotation becomes the container's own profile. A template has to agree with
 * it. */
static json_t *as_a_pod(json_t *draft)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (tree_get(draft, "metadata", "annotations"), key, value)
        if (text_starts_with(key, APP_ARMOR_PREFIX))
            tree_put(draft, KEYS("spec", "securityContext", "appArmorProfile"), NULL);
    return draft;
}

static struct question *ask_about(const struct preflight *preflight, json_t *template)
{
    static const struct cut nothing[] = { { "*", .action = CUT_DROP }, { 0 } };
    json_t *body = json_pack("{s:s, s:s, s:{s:s}, s:O}", "apiVersion", "v1", "kind", "PodTemplate",
                             "metadata", "generateName", "trainhook-", "template", template);
    return cluster_ask(preflight->cluster,
                       &(struct lookup){ "v1", "podtemplates",
                                         preflight->composition->job->namespace, .verb = ASK_CREATE,
                                         .optional = true, .cuts = nothing, .body = body,
                                         .dry_run = true, .lenient = true });
}

/* A cluster's own admission policies may answer 422 too, about the PodTemplate that no Pod will be.
 */
static json_t *causes_in_template(json_t *all)
{
    json_t *causes = json_array();
    array_each (cause, all)
        if (text_starts_with(tree_text(cause, "field"), "template.") && tree_text(cause, "message"))
            json_array_append(causes, cause);
    return json_array_size(causes) > 0 ? causes : NULL;
}

static struct cluster_reply *ask(const struct examination *examination,
                                 const struct list *templates)
{
    struct list questions = { 0 };
    list_each (json_t, template, templates)
        if (template_index < MOST_TEMPLATES_TRIED)
            list_add(&questions, ask_about(examination->preflight, template));
    struct cluster_reply *replies = arena_array(templates->count, sizeof *replies);
    for (size_t i = 0; i < templates->count; i++) {
        replies[i] = i < questions.count ? cluster_await(questions.items[i])
                                         : (struct cluster_reply){ .status = CLUSTER_FAILED };
        replies[i].causes = causes_in_template(replies[i].causes);
    }
    return replies;
}

/* One about a field is a matter of style, and no business of trainhook's where it merged nothing.
 */
static void pass_warnings_on(const struct trial *trial, struct faults *faults)
{
    list_each (const char, warning, &trial->reply.warnings) {
        const char *named = with_item_names(warning, trial->template);
        if (named == warning || has_merged_values(trial->role))
            report(faults,
                   FAULT("podWarning", .role = text_listing(&trial->roles), .source = warning,
                         .warning = true),
                   "%s", named);
    }
}

bool check_pods(const struct preflight *preflight)
{
    const struct composition *composition = preflight->composition;
    const struct job *job = composition->judged;
    /* The API server is about to judge a built-in kind itself, and lacks only the sources. */
    bool built_in = job->kind->built_in;
    struct examination examination = { preflight, ask, .verdict = "Kubernetes would reject the Pod",
                                       .only_merged = built_in };
    bool complete = true;
    list_each (const struct role, role, &job->roles) {
        json_t *template = stand_in_template(job, role);
        if (role->most_pods > 0)
            complete &=
                examination_add(&examination, composition->merge.roles.items[role_index],
                                role_is_in_a_job(job, role) ? template : as_a_pod(template));
    }
    complete &= examine(&examination);
    list_each (const struct trial, trial, &examination.trials.values)
        if (!built_in)
            pass_warnings_on(trial, preflight->faults);
    return complete;
}
