#include "kinds/jobset.h"

#include "compose/compose.h"
#include "workload/owners.h"

static const struct pod_identity *const pods = &job_set.pods;

void read_jobset_spec(struct job *job, const json_t *spec)
{
    list_each (struct role, role, &job->roles)
        role->indexed = is_indexed(tree_get(role->child_template, "spec"), true);
    job->claims_field = "volumeClaimPolicies";
    array_each (policy, tree_get(spec, job->claims_field)) {
        array_each (template, tree_get(policy, "templates")) {
            list_add(&job->controller_claims, template);
            const char *name = tree_text(template, "metadata", "name");
            if (name) {
                json_object_set(job->implied_volumes, name, json_true());
                list_add(&job->claim_prefixes, name);
            }
        }
    }
}

static void read_job(struct job *job)
{
    read_jobset_spec(job, tree_get(job->object, "spec"));
}

static void check_labels(const struct job *job, const struct role *role, struct faults *faults)
{
    const char *only_job =
        role->groups == 1 && job->name ? text_format("%s-%s-0", job->name, role->name) : NULL;
    for (const char *const *key = labels_of_a_job; *key; key++) {
        const char *value = tree_text(role->template, "metadata", "labels", *key);
        if (value && !text_equal(value, only_job) &&
            !tree_is_true(role->child_template, "spec", "manualSelector"))
            report(faults,
                   FAULT("invalidChild", .role = role->name,
                         .field = text_format("metadata.labels[%s]", *key)),
                   "the job's template or an override sets it, but Kubernetes sets that label");
    }
}

/* JobSet takes these, and the API server then refuses each Job that it makes. */
static void check_jobs(const struct composition *composition, struct faults *faults)
{
    list_each (const struct role, role, &composition->judged->roles) {
        const json_t *spec = tree_get(role->child_template, "spec");
        if (role->groups == 0)
            continue;
        check_labels(composition->judged, role, faults);
        if (role->indexed && tree_get(spec, "parallelism") && !tree_get(spec, "completions"))
            report(faults, FAULT("invalidChild", .role = role->name, .field = "completions"),
                   "the job's template lacks it, but an Indexed Job with a parallelism needs it");
        if (text_equal(tree_text(role->template, "spec", "restartPolicy"), "Always"))
            report(faults, FAULT("invalidChild", .role = role->name, .field = "restartPolicy"),
                   "the job's template sets \"Always\", but a Job needs Never or OnFailure");
    }
}

/* A JobSet's Job is named after the labels that the controller puts on its Pods. */
static bool owns_pod(const json_t *pod)
{
    const json_t *labels = tree_get(pod, "metadata", "labels");
    const char *set = tree_text(labels, pods->job_label);
    const char *role = tree_text(labels, pods->role_label);
    const char *group = tree_text(labels, pods->group_label);
    return set && role && group &&
           text_equal(tree_text(controller_of(pod), "name"),
                      text_format("%s-%s-%s", set, role, group));
}

void make_jobset_pod(const struct pod_place *place, json_t *pod, const json_t *jobset,
                     json_t *owners)
{
    const struct role *role = place->role;
    const char *name = text_format("%s-%s-%s", place->job->name, role->name, decimal(place->group));
    make_batch_pod(pod, stand_in_child(&batch_job, name, jobset, owners),
                   role->indexed ? place->index : -1);
    put_label_and_annotation(pod, pods->job_label, place->job->name);
    put_label_and_annotation(pod, pods->job_uid_label, tree_text(jobset, "metadata", "uid"));
    put_label_and_annotation(pod, pods->role_label, role->name);
    put_label_and_annotation(pod, pods->group_label, decimal(place->group));
}

static void make_pod(const struct pod_place *place, json_t *pod, json_t *owners)
{
    make_jobset_pod(place, pod, place->job->object, owners);
}

const struct kind job_set = {
    KIND("jobset.x-k8s.io", "v1alpha2", "JobSet", "jobsets"),
    .roles = REPLICATED_JOBS("spec"),
    .suspend_at = KEYS("spec", "suspend"),
    .ttl_at = KEYS("spec", "ttlSecondsAfterFinished"),
    .pods = { JOBSET_PODS, .job_label = LABEL_JOBSET_NAME,
              .job_uid_label = JOBSET_PREFIX "jobset-uid" },
    .children = CHILDREN(&batch_job),
    .controllers = KEYS("system:serviceaccount:kubeflow-system:jobset-controller-manager",
                        "system:serviceaccount:kubeflow-system:jobset-controller",
                        "system:serviceaccount:kubeflow:jobset-controller-manager",
                        "system:serviceaccount:jobset-system:jobset-controller-manager",
                        "system:serviceaccount:jobset-system:jobset-controller"),
    .reserved_labels = labels_of_a_job,
    .hooks = { .read = read_job,
               .check = check_jobs,
               .store = store_one_writer,
               .owns_pod = owns_pod,
               .rank_from_pod = rank_from_completion_index,
               .make_pod = make_pod },
};
