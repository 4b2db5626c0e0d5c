/* A RayJob runs on a cluster of its own, or on one that exists. */
#include "compose/compose.h"
#include "kinds/batch.h"
#include "kinds/ray.h"
#include "workload/owners.h"

static void read_job(struct job *job)
{
    struct role *submitter = submitter_of(job);
    read_cluster(job);
    if (!submitter)
        return;
    submitter->prepares = submitter->claims_by_name = true;
    submitter->child_template = json_object();
}

static void check_job(const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->judged;
    check_cluster(composition, faults);
    if (job_is_suspended(job) && (!has_own_cluster(job->object) ||
                                  !tree_is_true(job->object, "spec", "shutdownAfterJobFinishes")))
        report(faults, FAULT("invalidChild", .field = "spec.suspend"),
               "is set, perhaps by a policy, but KubeRay suspends only a job with "
               "shutdownAfterJobFinishes and no clusterSelector");
    check_submitter(composition, faults);
}

/* A clusterSelector that the job has got since does not end the cluster that it made. */
static json_t *with_clusters_spec(json_t *object, const json_t *cluster)
{
    json_t *draft = tree_draft(object);
    tree_put(draft, KEYS("spec", "clusterSelector"), NULL);
    tree_put(draft, KEYS("spec", "rayClusterSpec"), tree_get(cluster, "spec"));
    return draft;
}

static bool is_submitter_pod(const json_t *pod)
{
    return kind_is(&batch_job, controller_of(pod)) &&
           text_equal(tree_text(pod, "metadata", "labels", LABEL_MADE_FOR), ray_job.name);
}

static void make_pod(const struct pod_place *place, json_t *pod, json_t *owners)
{
    const struct job *job = place->job;
    if (place->role->child_template) {
        make_batch_pod(pod, stand_in_child(&batch_job, job->name, job->object, owners), -1);
        put_label(pod, LABEL_MADE_FOR, ray_job.name);
        return;
    }
    json_t *cluster =
        stand_in_child(&ray_cluster, text_format("%s-xxxxx", job->name), job->object, owners);
    tree_put(cluster, KEYS("spec"), cluster_spec(job));
    make_cluster_pod(place, pod, cluster);
}

/* Its ttlSecondsAfterFinished is the cluster's, and always has a value, so no policy sets that. */
const struct kind ray_job = {
    RAY_KIND("RayJob", "rayjobs"),
    .roles =
        ROLES(RAY_GROUPS(has_own_cluster, "spec", "rayClusterSpec"),
              { KEYS("spec"), .name = SUBMITTER, .applies = has_known_submitter,
                .template_at = KEYS(SUBMITTER_TEMPLATE), .default_template = default_submitter }),
    .deadline_at = KEYS("spec", "activeDeadlineSeconds"),
    .pods = { RAY_PODS, .children_only = true, .longest_job_name = 47 },
    .children = CHILDREN(&ray_cluster, &batch_job),
    .embeds = &ray_cluster,
    .hooks = { RAY_HOOKS, .read = read_job, .screen = screen_submitter,
               .complete_merge = follow_head_image, .check = check_job,
               .with_childs_spec = with_clusters_spec, .owns_pod = is_submitter_pod,
               .make_pod = make_pod },
};
