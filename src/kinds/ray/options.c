/* What KubeRay puts into Pods from outside their templates, as far as an author can choose it. */
#include "kinds/ray.h"

#define STORAGE_VOLUME "gcs-storage"

json_t *ray_image(const json_t *template)
{
    return tree_get(json_array_get(tree_get(template, "spec", "containers"), 0), "image");
}

/* Of the head's own store; NULL if it keeps none. */
static json_t *storage_of(const struct job *job)
{
    const json_t *options = tree_get(cluster_spec(job), "gcsFaultToleranceOptions");
    if (!job_role(job, HEAD) || !text_equal(tree_text(options, "backend"), "rocksdb"))
        return NULL;
    return tree_draft(tree_get(options, "storage"));
}

void read_storage(struct job *job)
{
    const json_t *storage = storage_of(job);
    if (!storage)
        return;
    job_add_volumes(job, VOLUMES({ STORAGE_VOLUME, "/data/gcs", .role = HEAD }), NULL);
    if (json_string_length(tree_get(storage, "claimName")) > 0)
        return;
    json_t *size = tree_get(storage, "size");
    job->claims_field = "gcsFaultToleranceOptions";
    list_add(&job->controller_claims,
             json_pack("{s:{s:s}, s:{s:O*, s:{s:{s:O}}}}", "metadata", "name", "storage", "spec",
                       "storageClassName", tree_get(storage, "storageClassName"), "resources",
                       "requests", "storage", size ? size : json_string("1Gi")));
}

static void add_container(json_t *draft, json_t *container, const json_t *options)
{
    for (const char *const *field = KEYS("image", "imagePullPolicy", "command", "args", "env",
                                         "envFrom", "resources", "securityContext", "volumeMounts");
         *field; field++)
        if (tree_get(options, *field))
            tree_put(container, KEYS(*field), tree_get(options, *field));
    json_array_append(tree_edit_array(draft, KEYS("spec", "containers")), container);
}

static void add_autoscaler(json_t *draft, const struct job *job)
{
    json_t *amounts = json_pack("{s:s, s:s}", "cpu", "500m", "memory", "512Mi");
    add_container(draft,
                  json_pack("{s:s, s:O*, s:{s:O, s:O}}", "name", "autoscaler", "image",
                            ray_image(draft), "resources", "limits", amounts, "requests", amounts),
                  tree_get(cluster_spec(job), "autoscalerOptions"));
    /* KubeRay takes an account of the cluster's name, even one that exists. */
    if (json_string_length(tree_get(draft, "spec", "serviceAccountName")) == 0)
        tree_put(draft, KEYS("spec", "serviceAccountName"),
                 json_sprintf("%s%s", job->name ? job->name : "xxxxx",
                              job->kind->embeds ? "-xxxxx" : ""));
}

void add_from_cluster_spec(json_t *draft, const struct job *job, const struct role *role)
{
    if (!is_head(role) && !is_worker_group(role))
        return;
    json_t *labels = tree_get(role->object, "labels");
    if (json_object_size(labels) > 0)
        json_object_update(tree_edit_object(draft, KEYS("metadata", "labels")), labels);
    if (is_head(role) && autoscales(job))
        add_autoscaler(draft, job);
    const json_t *collector =
        tree_get(cluster_spec(job), "historyServerOptions", "collectorOptions");
    if (collector)
        add_container(draft,
                      json_pack("{s:s, s:{s:{s:s, s:s}, s:{s:s, s:s}}}", "name",
                                "ray-history-collector", "resources", "limits", "cpu", "200m",
                                "memory", "256Mi", "requests", "cpu", "50m", "memory", "64Mi"),
                      collector);
    const char *claim = is_head(role) ? tree_text(storage_of(job), "claimName") : NULL;
    if (claim && *claim)
        json_array_append_new(tree_edit_array(draft, KEYS("spec", "volumes")),
                              json_pack("{s:s, s:{s:s}}", "name", STORAGE_VOLUME,
                                        "persistentVolumeClaim", "claimName", claim));
}
