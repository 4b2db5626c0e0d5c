/* What a TrainJob's plan means for the Jobs of its JobSet. */
#include "claims/volumes.h"
#include "cluster/cluster.h"
#include "kinds/trainjob.h"
#include "workload/names.h"
#include "workload/owners.h"

/* NULL if it has no parent, or if trainhook is not set up to read that kind. */
static json_t *read_parent(const json_t *child, const struct cluster *cluster,
                           const char *namespace, struct faults *faults)
{
    const json_t *reference = parent_of(kind_of(child), child);
    const struct kind *kind = kind_of(reference);
    if (!kind || !tree_text(reference, "name"))
        return NULL;
    const struct lookup lookup = { kind->api_version, kind->plural, namespace,
                                   tree_text(reference, "name"),
                                   .uid = tree_text(reference, "uid") };
    const struct cluster_reply reply = cluster_get(cluster, &lookup);
    if (reply.status == CLUSTER_FAILED && !reply.forbidden)
        report(faults, FAULT("unreadable"), "cannot read the %s \"%s\": %s", kind_title(kind),
               lookup.name, reply.cause);
    return reply.object;
}

void complete_job(json_t *draft, const struct cluster *cluster, const char *namespace,
                  struct faults *faults)
{
    const char *role = tree_text(draft, "metadata", "labels", job_set.pods.role_label);
    const json_t *pod_labels = tree_get(draft, "spec", "template", "metadata", "labels");
    /* With the label, its JobSet is a top job, and has had its turn. */
    if (!role || tree_get(pod_labels, LABEL_MANAGED))
        return;
    const json_t *jobset = read_parent(draft, cluster, namespace, faults);
    const json_t *trainjob = read_parent(jobset, cluster, namespace, faults);
    const char *cause = NULL;
    const struct plan *plan = trainjob ? plan_read(plan_annotation(trainjob), false, &cause) : NULL;
    if (plan && plan->version >= SINCE_ONE_WRITER &&
        has_replica_claim(&plan->claim_templates, role))
        keep_one_writer(tree_edit_object(draft, KEYS("spec")));
}
