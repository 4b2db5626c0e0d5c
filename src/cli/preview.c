#include "cli/preview.h"

#include "admission/admit.h"
#include "compose/entries.h"
#include "json/tree.h"
#include "workload/replica.h"
#include "workload/stand_in.h"

#include <inttypes.h>

/* Stands for the random end of a generated name. */
#define GENERATED_SUFFIX "xxxxx"

enum {
    MOST_PODS_SHOWN = 2048,
    /* Some controllers list every host of the job in each Pod's env. */
    MOST_REPLICAS = 20000,
};

struct preview {
    struct job job;
    json_t *live; /* the job, its children and its claims, by kind's plural and name */
    json_t *pods, *claims;
    struct faults *faults;
};

static void make_live(struct preview *preview, const char *plural, json_t *object)
{
    tree_put(preview->live, KEYS(plural, tree_text(object, "metadata", "name")), object);
}

static struct cluster_reply answer(void *context, const struct lookup *lookup)
{
    struct preview *preview = context;
    json_t *object = tree_get(preview->live, lookup->plural, lookup->name);
    if (lookup->verb == ASK_GET)
        return (struct cluster_reply){ object ? CLUSTER_OK : CLUSTER_MISSING, .object = object };
    /* All that a Pod's step creates is its claims. */
    if (object)
        return (struct cluster_reply){ .status = CLUSTER_EXISTS };
    make_live(preview, lookup->plural, lookup->body);
    json_array_append(preview->claims, lookup->body);
    return (struct cluster_reply){ .status = CLUSTER_OK };
}

static const char *final_name(const json_t *object)
{
    const char *name = tree_text(object, "metadata", "name");
    const char *prefix = tree_text(object, "metadata", "generateName");
    if (name && *name)
        return name;
    return text_printable(
        text_format("%.*s" GENERATED_SUFFIX, LONGEST_NAME_PREFIX, prefix ? prefix : ""), SIZE_MAX);
}

static json_t *env_of(const json_t *container)
{
    json_t *env = json_object();
    array_each (entry, tree_get(container, "env")) {
        json_t *value = tree_get(entry, "value");
        if (!value)
            value = tree_get(entry, "valueFrom");
        json_object_set(env, tree_text(entry, "name"), value ? value : json_string(""));
    }
    return env;
}

static json_t *env_by_container(const json_t *before, const json_t *after)
{
    json_t *env = json_object();
    array_each (container, tree_get(after, "spec", "initContainers"))
        json_object_set_new(env, tree_text(container, "name"), env_of(container));
    array_each (container, tree_get(after, "spec", "containers")) {
        const json_t *old = json_array_get(tree_get(before, "spec", "containers"), container_index);
        if (!tree_equal(tree_get(old, "env"), tree_get(container, "env")))
            json_object_set_new(env, tree_text(container, "name"), env_of(container));
    }
    return env;
}

static json_t *claims_by_volume(const json_t *pod)
{
    json_t *claims = json_object();
    array_each (volume, tree_get(pod, "spec", "volumes")) {
        const char *name = tree_text(volume, "name");
        json_t *claim = tree_get(volume, "persistentVolumeClaim", "claimName");
        if (name && tree_get(volume, "ephemeral"))
            claim = json_string(text_format("%s-%s", final_name(pod), name));
        if (claim)
            json_object_set(claims, name, claim);
    }
    return claims;
}

static json_t *index_of(const struct pod_place *place)
{
    const struct replica replica = { NULL, place->group, place->index, place->role->grouped };
    return place->role->indexed ? json_string(replica_index_text(&replica)) : NULL;
}

static json_t *summary(const struct pod_place *place, const json_t *before, const json_t *after)
{
    json_t *env = env_by_container(before, after);
    json_t *claims = claims_by_volume(after);
    return json_pack("{s:s, s:s, s:o*, s:o*, s:o*}", "name", final_name(after), "role",
                     place->role->name, "index", index_of(place), "env",
                     json_object_size(env) ? env : NULL, "claims",
                     json_object_size(claims) ? claims : NULL);
}

static void preview_pod(struct preview *preview, const struct pod_place *place)
{
    json_t *owners = json_array();
    json_t *pod = stand_in_pod(place, owners);
    array_each (owner, owners)
        make_live(preview, kind_of(owner)->plural, owner);
    const struct cluster cluster = { preview, .answer = answer };
    const struct request request = {
        .operation = "CREATE",
        .api_version = "v1",
        .kind = "Pod",
        .resource_version = "v1",
        .resource = "pods",
        .namespace = preview->job.namespace,
        .name = tree_text(pod, "metadata", "name"),
        .object = pod,
    };
    struct decision decision = { 0 };
    admit(&(struct admission){ .cluster = &cluster }, ENDPOINT_MUTATE, &request, &decision);
    faults_add_new(preview->faults, &decision.faults, preview->faults);
    json_array_append_new(preview->pods, summary(place, pod, decision.object));
}

static void preview_role(struct preview *preview, const struct role *role, int64_t most)
{
    int64_t count = role->groups * role->indexes;
    int64_t shown = 0;
    for (; shown < count && shown < most && json_array_size(preview->pods) < MOST_PODS_SHOWN;
         shown++)
        preview_pod(preview, &(struct pod_place){ &preview->job, role, shown / role->indexes,
                                                  shown % role->indexes });
    if (shown < count)
        caution(preview->faults, "%s: showing %" PRId64 " of %" PRId64 " Pods; %s", role->name,
                shown, count,
                shown == most ? "raise --max-pods for more"
                              : text_format("the limit for one job is %d", MOST_PODS_SHOWN));
}

/* The job as the API server would store it. */
static json_t *created(json_t *object, const char *namespace)
{
    json_t *draft = tree_draft(object);
    tree_put(draft, KEYS("metadata", "name"), json_string(final_name(object)));
    tree_put(draft, KEYS("metadata", "namespace"), json_string(namespace));
    tree_put(draft, KEYS("metadata", "uid"), json_string("uid-of-the-job"));
    tree_put(draft, KEYS("metadata", "deletionTimestamp"), NULL);
    return draft;
}

static bool is_too_large(const struct job *job, struct faults *faults)
{
    list_each (const struct role, role, &job->roles)
        if (job->kind->hooks.add_env && !job->runtime && role->indexes > MOST_REPLICAS)
            refuse(faults, "%s: --pods takes at most %d replicas", role->name, MOST_REPLICAS);
    return faults_refuse(faults);
}

json_t *preview_pods(json_t *object, const char *namespace, const struct cluster *files,
                     int64_t most_per_role, struct faults *faults)
{
    const struct kind *kind = kind_of(object);
    struct preview preview = {
        .live = json_object(), .pods = json_array(), .claims = json_array(), .faults = faults
    };
    json_t *job = created(object, namespace);
    if (!job_fetch(&preview.job, kind, job, files, namespace, faults) ||
        is_too_large(&preview.job, faults))
        return NULL;
    preview.job = *job_as_planned(&preview.job, NULL);
    make_live(&preview, kind->plural, job);
    list_each (const struct role, role, &preview.job.roles)
        preview_role(&preview, role, most_per_role);
    if (faults_refuse(faults))
        return NULL;
    return json_pack("{s:s, s:s, s:O, s:O}", "kind", kind_title(kind), "name", preview.job.name,
                     "pods", preview.pods, "claims", preview.claims);
}
