#include "admission/owner.h"

#include "base/arena.h"
#include "compose/entries.h"
#include "json/tree.h"
#include "workload/names.h"
#include "workload/owners.h"
#include "workload/structure.h"

struct search {
    const struct review *review;
    const json_t *pod; /* or a child's template, or NULL */
    bool refresh;
    struct owner *owner;
    json_t *child; /* where to start, if not at the Pod */
};

/* A job or a child, with all that takes longer to read the larger it is. Its Pods share this, so
 * that each costs the same whatever the job's size. */
struct found {
    struct job job;
    const struct plan *plan; /* without policies; NULL if it has none that can be read */
    const char *cause;       /* why that cannot be read, or not whole */
};

static const struct found *found_as(const struct kind *kind, json_t *object, const char *namespace)
{
    struct found *found = arena_make(struct found);
    job_read(&found->job, kind, object, NULL, text_duplicate(namespace), &(struct faults){ 0 });
    if (plan_annotation(object))
        found->plan = plan_read(plan_annotation(object), false, &found->cause);
    return found;
}

static const void *digest(const struct lookup *lookup, json_t *object)
{
    return found_as(kind_of_resource(lookup->api_version, lookup->plural), object,
                    lookup->namespace);
}

static const struct found *read_job(const struct search *search, const struct kind *kind,
                                    const char *name, const char *uid)
{
    struct lookup lookup = {
        kind->api_version, kind->plural,   search->review->request->namespace, name ? name : "",
        uid ? uid : "",    .shared = true, .refresh = search->refresh,         .digest = digest
    };
    /* Pods that Kueue has placed anew must not get the tolerations of their last admission. */
    if (kind->runtimes)
        lookup.variant =
            text_format("%s%s", tree_dump(tree_get(search->pod, "spec", "tolerations")),
                        tree_dump(tree_get(search->pod, "spec", "nodeSelector")));
    struct cluster_reply reply = { .status = CLUSTER_MISSING };
    if (*lookup.name && *lookup.uid)
        reply = cluster_call(search->review->cluster, &lookup);
    if (reply.status == CLUSTER_OK)
        return reply.digest;
    /* Without its job's plan such a Pod would lack what policies enforce. */
    bool harmless = reply.status == CLUSTER_MISSING && !kind->runtimes;
    search->owner->status = harmless ? OWNER_MISSING : OWNER_UNREADABLE;
    search->owner->forbidden = reply.forbidden;
    search->owner->cause = reply.status == CLUSTER_MISSING
                               ? text_format("there is no %s \"%s\" with the uid \"%s\"",
                                             kind_title(kind), lookup.name, lookup.uid)
                               : text_format("cannot read the %s \"%s\": %s", kind_title(kind),
                                             lookup.name, reply.cause);
    return NULL;
}

static const struct found *read_owner(const struct search *search, const json_t *reference)
{
    return read_job(search, kind_of(reference), tree_text(reference, "name"),
                    tree_text(reference, "uid"));
}

/* A job may have a child for each Pod, so going by way of each would cost a read per Pod. */
static const struct found *read_first(const struct search *search)
{
    const struct review *review = search->review;
    if (search->child)
        return found_as(review->kind, search->child, review->request->namespace);
    const json_t *labels = tree_get(search->pod, "metadata", "labels");
    const struct kind *kind = apparent_kind(search->pod);
    if (kind->pods.job_uid_label) {
        const char *uid = tree_text(labels, kind->pods.job_uid_label);
        const struct found *job =
            read_job(search, kind, tree_text(labels, kind->pods.job_label), uid);
        search->owner->labelled_uid = job ? uid : NULL;
        if (job || search->owner->status == OWNER_UNREADABLE)
            return job;
    }
    return read_owner(search, controller_of(search->pod));
}

/* A runtime may have changed since, and an embedded child may have been resized. So the roles that
 * run are those of the job's child. */
static struct job running_job(const struct job *top, const struct found *child)
{
    bool by_child = child && (top->kind->runtimes || top->kind->embeds == child->job.kind);
    struct job job = by_child ? child->job : *top;
    job.kind = top->kind;
    job.object = top->object;
    job.name = top->name;
    return job;
}

static void take_plan(struct owner *owner, const struct found *top)
{
    const struct kind *kind = owner->job.kind;
    const char *cause = top->cause;
    owner->plan = top->plan;
    if (owner->plan) {
        owner->job.noted = owner->plan->noted;
        cause = owner->role && (kind->runtimes || tree_get(owner->plan->pods, owner->role->name))
                    ? plan_lacks_pod_values(owner->plan, owner->role->name)
                    : NULL;
    }
    if (cause && (kind->runtimes || owner->plan)) {
        owner->status = OWNER_UNREADABLE;
        owner->cause =
            text_format("cannot read the %s's %s: %s", kind_title(kind), ANNOTATION_PLAN, cause);
    }
}

static void note_loss(struct owner *owner, const struct found *last)
{
    owner->maker = last ? apparent_maker(last->job.kind, last->job.object) : NULL;
    if (owner->maker)
        owner->lost =
            text_format("the %s \"%s\" has lost its %s, and with it the plan; delete it, and "
                        "submit the %s again if that is gone",
                        kind_title(last->job.kind), tree_text(last->job.object, "metadata", "name"),
                        kind_title(owner->maker), kind_title(owner->maker));
}

/* Climbs to a plan, which only a top job has: an ownerReference can be added later. */
static void search_once(const struct search *search)
{
    struct owner *owner = search->owner;
    *owner = (struct owner){ 0 };
    const struct found *top = read_first(search);
    const struct found *child = NULL;
    for (const json_t *parent;
         top && (top->job.object == search->child || !plan_annotation(top->job.object)) &&
         (parent = parent_of(top->job.kind, top->job.object));) {
        child = top;
        top = read_owner(search, parent);
    }
    if (owner->status != OWNER_UNREADABLE && !(top && plan_annotation(top->job.object)))
        note_loss(owner, top ? top : child);
    if (!top)
        return;
    owner->status = OWNER_FOUND;
    owner->job = running_job(&top->job, child);
    owner->replica = replica_of(top->job.kind, search->pod);
    owner->role = search->child ? job_role(&owner->job, owner->replica.role)
                                : replica_role(&owner->job, &owner->replica);
    take_plan(owner, top);
}

struct owner find_top_job(const struct review *review, json_t *child, const json_t *template)
{
    struct owner owner;
    /* Only children with Pods of their own come in bursts, and need to share their reads. */
    search_once(&(struct search){ review, template, !template, &owner, child });
    return owner;
}

struct owner find_owner(const struct review *review, const json_t *pod)
{
    struct owner owner;
    search_once(&(struct search){ review, pod, .owner = &owner });
    /* The job may have grown since the shared read. */
    if (owner.status == OWNER_FOUND && !owner.role)
        search_once(&(struct search){ review, pod, true, .owner = &owner });
    return owner;
}

const char *check_controller(const struct review *review, const json_t *pod,
                             const struct owner *owner)
{
    if (!owner->labelled_uid)
        return NULL;
    struct owner outcome = { 0 };
    const json_t *reference = controller_of(pod);
    const struct found *child =
        read_owner(&(struct search){ review, pod, .owner = &outcome }, reference);
    if (!child)
        return outcome.cause;
    if (text_equal(tree_text(parent_of(child->job.kind, child->job.object), "uid"),
                   owner->labelled_uid))
        return NULL;
    return text_format("its %s does not belong to the %s that its labels name",
                       kind_title(kind_of(reference)), kind_title(apparent_kind(pod)));
}

const char *no_such_replica(const struct owner *owner)
{
    const struct replica *replica = &owner->replica;
    return text_format("the %s \"%s\" has no role \"%s\" with the index %s",
                       kind_title(owner->job.kind), owner->job.name,
                       replica->role ? replica->role : "", replica_index_text(replica));
}

json_t *with_values(const struct review *review, const struct owner *owner, json_t *template,
                    const json_t *made)
{
    const struct job *job = &owner->job;
    if (!owner->role) {
        report(review->faults, FAULT("noValues"), "%s", no_such_replica(owner));
        return tree_draft(template);
    }
    json_t *draft = with_planned_values(job, owner->role, owner->plan, template);
    const struct reader damaged = { .faults = review->faults, .origin = ANNOTATION_PLAN };
    if (expect_pod_template(draft, NULL, &damaged) && job->kind->hooks.complete_pod)
        job->kind->hooks.complete_pod(draft, job, owner->role, owner->plan, made);
    return draft;
}

bool check_top(const struct review *review, const struct owner *top)
{
    /* A kind that trainhook may not read is not chosen. If it is, the Pod step refuses. */
    bool unreadable = top->status == OWNER_UNREADABLE && !top->forbidden;
    const char *cause = unreadable ? top->cause : top->lost;
    /* A finalizer could keep it at work, and its updates are no longer judged. */
    if (!cause && top->plan && is_being_deleted(top->job.object))
        cause = text_format("its %s is being deleted", kind_title(top->job.kind));
    if (cause)
        report(review->faults, FAULT("noValues"), "%s", cause);
    return !cause;
}
