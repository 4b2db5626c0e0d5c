#include "live/claims.h"

#include "claims/claim.h"
#include "json/tree.h"
#include "live/jobs.h"
#include "policy/plan.h"
#include "workload/names.h"

struct inventory {
    struct table claims; /* of json_t, by key_of its name */
    struct table by_job; /* of json_t: an array of them, by key_of their job */
};

static const char *key_of(const char *namespace, const char *kind, const char *name)
{
    return text_format("%s/%s/%s", namespace ? namespace : "", kind ? kind : "", name ? name : "");
}

static json_t *describe(void *context, json_t *claim)
{
    (void)context;
    const json_t *metadata = tree_get(claim, "metadata");
    const json_t *labels = tree_get(metadata, "labels");
    json_t *size = tree_get(claim, "status", "capacity", "storage");
    return json_pack(
        "{s:O*, s:O*, s:O*, s:O*, s:O*, s:O*, s:O*, s:O*, s:s*, s:O*, s:b}", "namespace",
        tree_get(metadata, "namespace"), "name", tree_get(metadata, "name"), "kind",
        tree_get(labels, LABEL_JOB_KIND), "job", tree_get(labels, LABEL_JOB_NAME), "template",
        tree_get(labels, LABEL_TEMPLATE), "role", tree_get(labels, LABEL_ROLE), "index",
        tree_get(labels, LABEL_INDEX), "size",
        size ? size : tree_get(claim, "spec", "resources", "requests", "storage"), "class",
        claim_storage_class(claim), "created", tree_get(metadata, "creationTimestamp"), "retained",
        !tree_get(metadata, "ownerReferences"));
}

/* And those that a claim is to be cloned from. */
static void add_mounted(json_t *names, json_t *value)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_array_append(names, tree_get(value, "persistentVolumeClaim", "claimName"));
    for (const char *const *source = KEYS("dataSource", "dataSourceRef"); *source; source++)
        if (text_equal(tree_text(value, *source, "kind"), "PersistentVolumeClaim"))
            json_array_append(names, tree_get(value, *source, "name"));
    json_object_foreach (value, key, member)
        add_mounted(names, member);
    array_each (item, value)
        add_mounted(names, item);
}

/* Where it cannot tell, a job is taken to want them: what is called unused gets deleted. */
static void add_planned(json_t *names, const struct kind *kind, json_t *object, json_t *made_for_it)
{
    const char *cause = NULL;
    const struct plan *plan =
        plan_annotation(object) ? plan_read(plan_annotation(object), false, &cause) : NULL;
    struct job job;
    struct faults faults = { 0 };
    bool readable =
        plan && !plan->unread && !kind->runtimes &&
        job_read(&job, kind, object, NULL, tree_text(object, "metadata", "namespace"), &faults);
    add_mounted(names, plan ? plan->pods : NULL);
    const struct list templates = plan ? plan->claim_templates : (struct list){ 0 };
    list_each (const struct claim_template, template, &templates)
        add_mounted(names, template->spec);
    const struct list roles = readable ? job_as_run(&job)->roles : (struct list){ 0 };
    list_each (const struct role, role, &roles)
        add_mounted(names, role->template);
    array_each (claim, plan || cause ? made_for_it : NULL) {
        /* An embedded child may have been resized. */
        bool wanted =
            readable && !kind->embeds
                ? claim_is_wanted(&plan->claim_templates, &job, tree_text(claim, "name"))
                : !plan || plan->unread ||
                      claim_templates_include(&plan->claim_templates, tree_text(claim, "template"));
        if (wanted)
            json_array_append(names, tree_get(claim, "name"));
    }
}

/* Of a job or a Pod: {"user", "namespace", "claims": [name]}. */
static json_t *uses_of(void *context, json_t *object)
{
    const struct inventory *inventory = context;
    const struct kind *kind = kind_of(object);
    const char *title = kind ? kind_title(kind) : tree_text(object, "kind");
    const char *namespace = tree_text(object, "metadata", "namespace");
    const char *name = tree_text(object, "metadata", "name");
    json_t *names = json_array();
    add_mounted(names, tree_get(object, "spec"));
    if (kind)
        add_planned(names, kind, object,
                    table_get(&inventory->by_job, key_of(namespace, title, name)));
    return json_array_size(names) == 0
               ? NULL
               : json_pack("{s:s, s:s?, s:O}", "user", text_format("%s/%s", title, name),
                           "namespace", namespace, "claims", names);
}

static void note_uses(const struct inventory *inventory, json_t *uses)
{
    array_each (use, uses) {
        array_each (name, tree_get(use, "claims")) {
            json_t *claim = table_get(&inventory->claims, key_of(tree_text(use, "namespace"), NULL,
                                                                 json_string_value(name)));
            if (claim)
                json_object_update_missing(
                    claim, json_pack("{s:b, s:O}", "used", true, "usedBy", tree_get(use, "user")));
        }
    }
}

static bool any_seems_unused(json_t *claims)
{
    array_each (claim, claims)
        if (!tree_get(claim, "used"))
            return true;
    return false;
}

/* A retained claim may have been handed on, to a notebook or a server of the model. False if
 * there is no telling. */
static bool note_pods(const struct kubectl *kubectl, struct inventory *inventory,
                      struct faults *faults)
{
    const struct findings pods =
        kubectl_get(kubectl, (struct query){ "pods", .digest = uses_of, .context = inventory });
    note_uses(inventory, pods.kept);
    if (pods.status == FORBIDDEN)
        caution(faults, "skipped pods, which you may not list, so no claim is known to be unused");
    else if (pods.status != FOUND)
        refuse(faults, "%s", pods.cause);
    return pods.status == FOUND;
}

static struct inventory inventory_of(json_t *claims)
{
    struct inventory inventory = { 0 };
    array_each (claim, claims) {
        const char *namespace = tree_text(claim, "namespace");
        const char *job = key_of(namespace, tree_text(claim, "kind"), tree_text(claim, "job"));
        table_put(&inventory.claims, key_of(namespace, NULL, tree_text(claim, "name")), claim);
        if (!table_get(&inventory.by_job, job))
            table_put(&inventory.by_job, job, json_array());
        json_array_append(table_get(&inventory.by_job, job), claim);
    }
    return inventory;
}

json_t *live_claims(const struct kubectl *kubectl, const struct kind *kind, const char *job,
                    struct faults *faults)
{
    const char *labels =
        kind ? text_format(LABEL_JOB_KIND "=%s," LABEL_JOB_NAME "=%s", kind_title(kind), job)
             : LABEL_JOB_KIND "," LABEL_JOB_NAME;
    const struct findings found = kubectl_get(
        kubectl, (struct query){ "persistentvolumeclaims", .labels = labels, .digest = describe });
    if (found.status != FOUND)
        refuse(faults, "%s", found.cause);
    if (json_array_size(found.kept) == 0)
        return json_array();
    struct inventory inventory = inventory_of(found.kept);
    const struct survey jobs =
        survey_jobs(kubectl, (struct query){ .digest = uses_of, .context = &inventory }, faults);
    note_uses(&inventory, jobs.kept);
    if (faults_refuse(faults) || !any_seems_unused(found.kept) ||
        !note_pods(kubectl, &inventory, faults))
        return found.kept;
    array_each (claim, found.kept) {
        const struct kind *its_kind = kind_called(tree_whole_text(tree_get(claim, "kind")));
        if (!tree_get(claim, "used") && its_kind &&
            !table_get(&jobs.skipped, kind_resource(its_kind)))
            json_object_set(claim, "used", json_false());
    }
    return found.kept;
}
