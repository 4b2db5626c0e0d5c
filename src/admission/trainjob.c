#include "admission/trainjob.h"

#include "admission/runtime.h"
#include "policy/native.h"
#include "workload/template.h"
#include "json/tree.h"

#define TRAINER_GROUP "trainer.kubeflow.org"

static void refuse_missing_runtime(const struct review *review, const char *kind,
                                   const struct lookup *lookup)
{
    const struct cluster *cluster = review->admission->cluster;
    struct cluster_reply reply = cluster->names(cluster->context, lookup);
    struct list names = { 0 };
    array_each (name, reply.object)
        if (json_is_string(name))
            list_add(&names, json_string_value(name));
    refuse(review->faults, "spec.runtimeRef: the %s \"%s\" does not exist%s (%s)%s", kind,
           lookup->name,
           lookup->namespace ? text_format(" in the namespace %s", lookup->namespace) : "",
           reply.status == CLUSTER_OK ? text_format("runtimes: %s", text_listing(&names))
                                      : reply.cause,
           text_suggestion(lookup->name, &names));
}

json_t *fetch_runtime(const struct review *review, const json_t *trainjob)
{
    const json_t *reference = tree_get(trainjob, "spec", "runtimeRef");
    const char *group = tree_text(reference, "apiGroup");
    const char *kind =
        tree_get(reference, "kind") ? tree_text(reference, "kind") : "ClusterTrainingRuntime";
    const char *name = tree_text(reference, "name");
    if (!name || !*name || (group && !text_equal(group, TRAINER_GROUP)) ||
        !text_among(kind, KEYS("ClusterTrainingRuntime", "TrainingRuntime"))) {
        refuse(review->faults,
               "spec.runtimeRef: must name a ClusterTrainingRuntime or a TrainingRuntime of %s, "
               "not %s",
               TRAINER_GROUP, tree_show(reference));
        return NULL;
    }
    const struct lookup lookup = runtime_lookup(review->kind, trainjob, review->request->namespace);
    struct cluster_reply reply = review_get(review, &lookup);
    if (reply.status == CLUSTER_MISSING)
        refuse_missing_runtime(review, kind, &lookup);
    else if (reply.status != CLUSTER_OK)
        refuse(review->faults, "spec.runtimeRef: cannot read the %s \"%s\": %s", kind, name,
               reply.cause);
    return reply.status == CLUSTER_OK ? reply.object : NULL;
}

void check_older_dialect(const struct job *job, const struct job *merged, struct faults *faults)
{
    if (!uses_older_dialect(job->object))
        return;
    const struct job *by_trainer = trainjob_as_planned(job, NULL);
    list_each (const struct role, role, &by_trainer->roles) {
        const struct table trainers = volumes_by_name(role->template);
        const struct role *merged_role = merged->roles.items[role_index];
        const struct table all = volumes_by_name(merged_role->template);
        const struct list containers = all_containers(role->template);
        list_each (const json_t, container, &containers) {
            array_each (mount, tree_get(container, "volumeMounts")) {
                const char *name = tree_text(mount, "name");
                if (!table_get(&trainers, name) && table_get(&all, name))
                    refuse(faults,
                           "%s: the container \"%s\" mounts \"%s\", which only trainhook adds, and "
                           "this Trainer release would never make its Pods; mount it through "
                           "trainhook.io/pod-spec-overrides or the claim template's mountPath",
                           role->name, tree_text(container, "name"), name);
            }
        }
    }
}
