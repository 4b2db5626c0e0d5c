/* A RayJob runs on a cluster of its own or on one that exists. In K8sJobMode a batch Job, the
 * submitter, sends the work to it. */
#include "compose/compose.h"
#include "kinds/batch.h"
#include "kinds/ray.h"
#include "merge/ballot.h"
#include "workload/owners.h"

#define SUBMITTER_TEMPLATE "submitterPodTemplate"

static bool has_own_cluster(const json_t *object)
{
    return json_object_size(tree_get(object, "spec", "clusterSelector")) == 0;
}

/* The default one has the image of the head, which in another's cluster is unknown. */
static bool has_known_submitter(const json_t *object)
{
    const char *mode = tree_text(object, "spec", "submissionMode");
    return (!mode || !*mode || text_equal(mode, "K8sJobMode")) &&
           (has_own_cluster(object) || tree_get(object, "spec", SUBMITTER_TEMPLATE));
}

static json_t *head_image(const struct job *job)
{
    const struct role *head = job_role(job, HEAD);
    return head ? ray_image(head->template) : NULL;
}

/* As KubeRay and Kueue have it. */
static json_t *default_submitter(const struct job *job)
{
    return json_pack("{s:{s:[{s:s, s:O*, s:{s:{s:s, s:s}, s:{s:s, s:s}}}], s:s}}", "spec",
                     "containers", "name", "ray-job-submitter", "image", head_image(job),
                     "resources", "limits", "cpu", "1", "memory", "1Gi", "requests", "cpu", "500m",
                     "memory", "200Mi", "restartPolicy", "Never");
}

static struct role *submitter_of(const struct job *job)
{
    struct role *role = job_role(job, SUBMITTER);
    return role && !is_worker_group(role) ? role : NULL;
}

static void read_job(struct job *job)
{
    struct role *submitter = submitter_of(job);
    read_cluster(job);
    if (!submitter)
        return;
    submitter->prepares = submitter->claims_by_name = true;
    submitter->child_template = json_object();
}

/* The default submitter's values are nobody's choice, so they are in no conflict with a policy. */
static void screen_default_submitter(struct ballot *ballot)
{
    const struct role_merge *role = ballot->role;
    if (role->role != submitter_of(role->job) || tree_get(role->role->object, SUBMITTER_TEMPLATE))
        return;
    for (enum field_id id = 0; id < FIELD_COUNT; id++)
        list_each (const struct slot, slot, &ballot->slots[id].values)
            list_each (struct offer, offer, &slot->offers)
                if (offer->entry == &role->template &&
                    slot_strongest(slot, LEVEL_WARNED, LEVEL_ENFORCED, NULL))
                    offer->left_out = "it is only KubeRay's default";
}

/* Its Ray must be of the head's release. */
static void follow_head_image(struct job *merged)
{
    struct role *submitter = submitter_of(merged);
    const json_t *head_as_sent = tree_get(cluster_spec(merged), "headGroupSpec", "template");
    if (!submitter || tree_get(submitter->object, SUBMITTER_TEMPLATE) ||
        !tree_equal(ray_image(submitter->template), ray_image(head_as_sent)))
        return;
    submitter->template = tree_draft(submitter->template);
    tree_put(tree_edit_item(tree_edit_array(submitter->template, KEYS("spec", "containers")), 0),
             KEYS("image"), head_image(merged));
}

static void check_job(const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->judged;
    const struct role *submitter = submitter_of(job);
    check_cluster(composition, faults);
    if (submitter && !text_among(tree_text(submitter->template, "spec", "restartPolicy"),
                                 KEYS("Never", "OnFailure")))
        report(faults, FAULT("invalidChild", .role = SUBMITTER, .field = "restartPolicy"),
               "must be Never or OnFailure, since it runs as a Job");
    if (job_is_suspended(job) && (!has_own_cluster(job->object) ||
                                  !tree_is_true(job->object, "spec", "shutdownAfterJobFinishes")))
        report(faults, FAULT("invalidChild", .field = "spec.suspend"),
               "is set, perhaps by a policy, but KubeRay suspends only a job with "
               "shutdownAfterJobFinishes and no clusterSelector");
    const struct inputs *inputs = &composition->inputs;
    if (job->roles.count == 0 && inputs->overrides.count + inputs->claim_templates.count > 0)
        report(faults, FAULT("noRoles", .field = "spec.clusterSelector"),
               "the job has no pod template for its annotations to reach; give it "
               "a " SUBMITTER_TEMPLATE);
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
    .hooks = { RAY_HOOKS, .read = read_job, .screen = screen_default_submitter,
               .complete_merge = follow_head_image, .check = check_job,
               .with_childs_spec = with_clusters_spec, .owns_pod = is_submitter_pod,
               .make_pod = make_pod },
};
