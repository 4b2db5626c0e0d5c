/* A TrainJob's values reach a Job after JobSet and the API server have derived things from the
 * runtime's, and the Pods of release 1's Jobs later still. This file brings those up to date. */
#include "claims/volumes.h"
#include "kinds/trainjob.h"
#include "workload/env.h"
#include "workload/requests.h"
#include "workload/template.h"

bool has_trainer_step(const json_t *object)
{
    array_each (job, tree_get(object, "spec", "replicatedJobs"))
        if (tree_get(job, "template", "metadata", "labels", LABEL_STEP))
            return true;
    return tree_get(object, "metadata", "labels", LABEL_STEP) &&
           tree_get(object, "metadata", "labels", LABEL_JOBSET_NAME);
}

void complete_job(json_t *draft, const struct plan *plan, const char *role)
{
    if (plan->version >= SINCE_ONE_WRITER && has_replica_claim(&plan->claim_templates, role))
        keep_one_writer(tree_edit_object(draft, KEYS("spec")));
}

bool is_a_controllers_key(const char *key)
{
    return text_starts_with(key, JOBSET_PREFIX) || text_starts_with(key, BATCH_PREFIX) ||
           text_among(key, labels_of_a_job);
}

/* In every other kind the controller writes these over the template's, and it relies on them. */
static void restore_identity(json_t *draft, const json_t *made)
{
    const char *key = NULL;
    json_t *value = NULL;
    for (const char *const *map = KEYS("labels", "annotations"); *map; map++)
        json_object_foreach (tree_get(made, "metadata", *map), key, value)
            if (is_a_controllers_key(key))
                tree_put(draft, KEYS("metadata", *map, key), value);
    /* The API server is yet to give these to a new Job, and takes no other values. */
    for (const char *const *label = labels_of_a_job; *label; label++)
        if (!tree_get(made, "metadata", "labels", *label))
            tree_put(draft, KEYS("metadata", "labels", *label), NULL);
}

/* JobSet adds such a volume only to a Job that mounts it. */
static void add_claims_of_the_jobset(json_t *draft, const struct job *job)
{
    json_t *uses = json_object();
    const struct list containers = all_containers(draft);
    list_each (const json_t, container, &containers)
        note_volume_uses(uses, container);
    const struct table volumes = volumes_by_name(draft);
    list_each (const json_t, template, &job->controller_claims) {
        const char *name = tree_text(template, "metadata", "name");
        if (json_object_get(uses, name) && !table_get(&volumes, name))
            json_array_append_new(tree_edit_array(draft, KEYS("spec", "volumes")),
                                  json_pack("{s:s, s:{s:s++}}", "name", name,
                                            "persistentVolumeClaim", "claimName", name, "-",
                                            job->name));
    }
}

static bool refers_to_its_index(json_t *env)
{
    array_each (variable, env) {
        const struct list names = env_references(variable);
        list_each (const char, name, &names)
            if (text_equal(name, INDEX_VARIABLE))
                return true;
    }
    return false;
}

/* The API server chose it for the runtime's image, and will choose again. */
static void drop_stale_pull_policy(json_t *container, const json_t *in_runtime,
                                   const json_t *planned)
{
    if (in_runtime && !tree_get(in_runtime, "imagePullPolicy") && tree_get(planned, "image") &&
        !tree_get(planned, "imagePullPolicy"))
        tree_put(container, KEYS("imagePullPolicy"), NULL);
}

/* The Job controller would put it last, where no other variable sees it. */
static void add_index_in_time(json_t *container, const json_t *planned)
{
    json_t *env = tree_get(container, "env");
    struct list index = { 0 };
    list_add(&index, index_variable());
    if (refers_to_its_index(tree_get(planned, "env")) && !tree_find(env, "name", INDEX_VARIABLE))
        tree_put(container, KEYS("env"), env_with(env, &index));
}

static void complete_containers(json_t *draft, const struct role *role, const struct plan *plan,
                                const char *list)
{
    const struct table in_runtime = items_by_name(tree_get(role->template, "spec", list));
    const struct table in_plan = items_by_name(tree_get(plan->pods, role->name, list));
    array_each (container, tree_get(draft, "spec", list)) {
        const char *name = tree_text(container, "name");
        const json_t *planned = table_get(&in_plan, name);
        if (!planned)
            continue;
        json_t *edited =
            tree_edit_item(tree_edit_array(draft, KEYS("spec", list)), container_index);
        if (plan->version >= SINCE_FRESH_PULL_POLICY)
            drop_stale_pull_policy(edited, table_get(&in_runtime, name), planned);
        if (role->indexed)
            add_index_in_time(edited, planned);
    }
}

/* The API server derives these for a Pod again, and then calls trainhook again. The submit made
 * sure of a request that the runtime gives the Pod, so one that is too small now was derived. */
static void drop_stale_values(json_t *draft, const json_t *before)
{
    const char *resource = NULL;
    json_t *request = NULL;
    json_object_foreach (tree_get(before, "spec", "resources", "requests"), resource, request)
        if (tree_get(before, "spec", "resources", "limits") &&
            quantity_compare(containers_request(tree_get(draft, "spec"), resource),
                             amount_of(request)) > 0)
            tree_put(draft, KEYS("spec", "resources", "requests", resource), NULL);
    if (!tree_equal(tree_get(draft, "spec", "priorityClassName"),
                    tree_get(before, "spec", "priorityClassName"))) {
        tree_put(draft, KEYS("spec", "priority"), NULL);
        tree_put(draft, KEYS("spec", "preemptionPolicy"), NULL);
    }
}

void complete_template(json_t *draft, const struct job *job, const struct role *role,
                       const struct plan *plan, const json_t *made)
{
    restore_identity(draft, made);
    add_claims_of_the_jobset(draft, job);
    complete_containers(draft, role, plan, "initContainers");
    complete_containers(draft, role, plan, "containers");
    drop_stale_values(draft, made);
}
