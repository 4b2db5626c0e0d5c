#include "admission/pod_owner.h"

#include "workload/names.h"
#include "workload/owners.h"
#include "json/tree.h"

/* A JobSet's Job is named after the labels that the JobSet controller puts on its Pods. */
static bool looks_like_jobset_pod(const json_t *pod)
{
    const json_t *labels = tree_get(pod, "metadata", "labels");
    const char *set = tree_text(labels, LABEL_JOBSET_NAME);
    const char *role = tree_text(labels, LABEL_REPLICATED_JOB);
    const char *index = tree_text(labels, LABEL_JOB_INDEX);
    return set && role && index &&
           text_equal(tree_text(controller_of(pod), "name"),
                      text_format("%s-%s-%s", set, role, index));
}

/* The launcher of an MPIJob is the one other Pod that a job makes by way of a batch Job. */
static const struct kind *launchers_kind(const json_t *pod)
{
    for (size_t i = 0; i < kind_count; i++)
        if (kinds[i].role_label &&
            text_equal(tree_text(pod, "metadata", "labels", kinds[i].role_label), "launcher") &&
            text_ends_with(tree_text(controller_of(pod), "name"), "-launcher"))
            return &kinds[i];
    return NULL;
}

const struct kind *apparent_kind(const json_t *pod)
{
    const struct kind *kind = kind_of_owner(controller_of(pod));
    if (!kind || kind->layout == LAYOUT_REPLICA_SPECS)
        return kind;
    if (kind->layout != LAYOUT_SINGLE)
        return NULL;
    if (looks_like_jobset_pod(pod))
        return kind_with_layout(LAYOUT_REPLICATED_JOBS);
    return launchers_kind(pod) ? launchers_kind(pod) : kind;
}

struct search {
    const struct review *review;
    const json_t *pod;
    bool refresh;
    struct owner *owner;
};

static json_t *read_job(const struct search *search, const struct kind *kind, const char *name,
                        const char *uid)
{
    struct lookup lookup = job_lookup(search->review, kind, name ? name : "");
    lookup.uid = uid ? uid : "";
    lookup.refresh = search->refresh;
    /* Pods that Kueue has placed anew must not get the tolerations of their last admission. */
    if (kind->layout == LAYOUT_RUNTIME)
        lookup.variant =
            text_format("%s%s", tree_dump(tree_get(search->pod, "spec", "tolerations")),
                        tree_dump(tree_get(search->pod, "spec", "nodeSelector")));
    struct cluster_reply reply = { .status = CLUSTER_MISSING };
    if (*lookup.name && *lookup.uid)
        reply = review_get(search->review, &lookup);
    if (reply.status == CLUSTER_OK)
        return reply.object;
    /* Without its TrainJob a Pod would lack what policies enforce. */
    bool harmless = reply.status == CLUSTER_MISSING && kind->layout != LAYOUT_RUNTIME;
    search->owner->status = harmless ? OWNER_MISSING : OWNER_UNREADABLE;
    search->owner->cause =
        reply.status == CLUSTER_MISSING
            ? text_format("there is no %s \"%s\" with the uid \"%s\"", kind->name, lookup.name,
                          lookup.uid)
            : text_format("cannot read the %s \"%s\": %s", kind->name, lookup.name, reply.cause);
    return NULL;
}

static json_t *read_owner(const struct search *search, const json_t *reference)
{
    return read_job(search, kind_of_owner(reference), tree_text(reference, "name"),
                    tree_text(reference, "uid"));
}

/* A JobSet may have a Job per Pod, so going by way of each would cost a read per Pod. */
static json_t *read_first(const struct search *search, const struct kind **kind)
{
    const json_t *labels = tree_get(search->pod, "metadata", "labels");
    *kind = apparent_kind(search->pod);
    if ((*kind)->layout == LAYOUT_REPLICATED_JOBS) {
        const char *uid = tree_text(labels, LABEL_JOBSET_UID);
        json_t *jobset = read_job(search, *kind, tree_text(labels, LABEL_JOBSET_NAME), uid);
        search->owner->jobset_uid = jobset ? uid : NULL;
        if (jobset || search->owner->status == OWNER_UNREADABLE)
            return jobset;
    }
    *kind = kind_of_owner(controller_of(search->pod));
    return read_owner(search, controller_of(search->pod));
}

static void fill_in_owner(const struct search *search, const struct kind *kind, json_t *top,
                          json_t *jobset)
{
    struct owner *owner = search->owner;
    struct faults faults = { 0 };
    job_read(&owner->job, jobset ? kind_with_layout(LAYOUT_REPLICATED_JOBS) : kind,
             jobset ? jobset : top, NULL, search->review->request->namespace, &faults);
    owner->job.kind = kind;
    owner->job.object = top;
    owner->job.name = tree_text(top, "metadata", "name");
    owner->replica = replica_of(kind, search->pod);
    owner->role = replica_role(&owner->job, &owner->replica);
    owner->status = OWNER_FOUND;
    if (!plan_annotation(top))
        return;
    const char *cause = NULL;
    owner->plan = plan_read(plan_annotation(top), false, &cause);
    if (owner->plan) {
        owner->job.launcher_is_ranked |= tree_true(owner->plan->launcher_is_ranked);
    } else if (jobset) {
        owner->status = OWNER_UNREADABLE;
        owner->cause = text_format("cannot read the TrainJob's %s: %s", ANNOTATION_PLAN, cause);
    }
}

/* Climbs until it reaches a plan, which only a top job has: an ownerReference can be added later.
 */
static void search_once(const struct search *search)
{
    *search->owner = (struct owner){ 0 };
    const struct kind *kind = NULL;
    json_t *object = read_first(search, &kind);
    json_t *child = NULL;
    for (const json_t *parent;
         object && !plan_annotation(object) && (parent = parent_of(kind, object));) {
        child = object;
        kind = kind_of_owner(parent);
        object = read_owner(search, parent);
    }
    if (object)
        fill_in_owner(search, kind, object, kind->layout == LAYOUT_RUNTIME ? child : NULL);
}

struct owner find_owner(const struct review *review, const json_t *pod)
{
    struct owner owner;
    search_once(&(struct search){ review, pod, false, &owner });
    /* The job may have grown since the shared read. */
    if (owner.status == OWNER_FOUND && !owner.role)
        search_once(&(struct search){ review, pod, true, &owner });
    return owner;
}

const char *check_own_job(const struct review *review, const json_t *pod, const struct owner *owner)
{
    if (!owner->jobset_uid)
        return NULL;
    struct owner outcome = { 0 };
    const json_t *job =
        read_owner(&(struct search){ review, pod, false, &outcome }, controller_of(pod));
    if (!job)
        return outcome.cause;
    const json_t *parent = parent_of(kind_of_owner(controller_of(pod)), job);
    return text_equal(tree_text(parent, "uid"), owner->jobset_uid)
               ? NULL
               : "its Job does not belong to the JobSet that its labels name";
}
