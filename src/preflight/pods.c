#include "json/tree.h"
#include "preflight/blame.h"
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

/* The API server does this to a Pod, and not to a template. */
static void open_host_ports(json_t *container)
{
    array_each (port, tree_get(container, "ports"))
        if (tree_count(tree_get(port, "hostPort"), 0) == 0)
            tree_put(tree_edit_item(tree_edit_array(container, KEYS("ports")), port_index),
                     KEYS("hostPort"), tree_get(port, "containerPort"));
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
    if (!text_equal(tree_text(draft, "spec", "restartPolicy"), "Never"))
        tree_put(draft, KEYS("spec", "restartPolicy"), json_string("OnFailure"));
    add_controllers_volumes(draft, job, role);
    const char *const *containers = KEYS("spec", "containers");
    array_each (container, tree_at(role->template, containers)) {
        json_t *own = tree_edit_item(tree_edit_array(draft, containers), container_index);
        if (tree_is_true(draft, "spec", "hostNetwork"))
            open_host_ports(own);
        if (job->kind->hooks.doubt_resource)
            drop_doubtful_requests(own, job);
    }
    return draft;
}

static struct cluster_reply *ask(const struct examination *examination,
                                 const struct list *templates)
{
    const struct preflight *preflight = examination->preflight;
    return preflight->cluster->try_templates(preflight->cluster->context,
                                             preflight->composition->job->namespace, templates);
}

static void pass_warnings_on(const struct trial *trial, struct faults *faults)
{
    list_each (const char, warning, &trial->reply.warnings)
        report(faults,
               FAULT("podWarning", .role = text_listing(&trial->roles), .source = warning,
                     .warning = true),
               "%s", with_item_names(warning, trial->template));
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
    list_each (const struct role, role, &job->roles)
        if (role->most_pods > 0)
            complete &= examination_add(&examination, composition->merge.roles.items[role_index],
                                        stand_in_template(job, role));
    complete &= examine(&examination);
    list_each (const struct trial, trial, &examination.trials.values)
        if (!built_in)
            pass_warnings_on(trial, preflight->faults);
    return complete;
}
