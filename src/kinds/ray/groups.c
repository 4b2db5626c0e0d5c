/* A cluster's groups: their sizes, and which of their Pods a Pod is. A group with one host to a
 * replica is numbered by replica alone, as its Pods' labels are. */
#include "kinds/ray.h"

json_t *cluster_spec(const struct job *job)
{
    json_t *spec = tree_get(job->object, "spec");
    return job->kind->embeds ? tree_get(spec, "rayClusterSpec") : spec;
}

bool autoscales(const struct job *job)
{
    return tree_is_true(cluster_spec(job), "enableInTreeAutoscaling");
}

bool is_worker_group(const struct role *role)
{
    return !role->template_at->up->key;
}

bool is_head(const struct role *role)
{
    return !is_worker_group(role) && text_equal(role->name, HEAD);
}

static void read_size(struct role *group, bool autoscaled)
{
    int64_t least = tree_count(tree_get(group->object, "minReplicas"), 0);
    int64_t most = tree_count(tree_get(group->object, "maxReplicas"), INT32_MAX);
    int64_t wanted = tree_count(tree_get(group->object, "replicas"), 0);
    int64_t hosts = tree_count(tree_get(group->object, "numOfHosts"), 1);
    int64_t replicas = wanted < least ? least : wanted > most ? most : wanted;
    most = autoscaled && most > replicas ? most : replicas;
    replicas = tree_is_true(group->object, "suspend") ? 0 : replicas;

    group->grouped = hosts > 1;
    group->groups = group->grouped ? replicas : 1;
    group->most_groups = group->grouped ? most : 1;
    group->indexes = group->grouped ? hosts : replicas;
    group->most_indexes = group->grouped ? hosts : most;
    group->most_pods = group->most_groups * group->most_indexes;
    if (autoscaled && least < most)
        group->elastic = "Ray's autoscaler adds and removes Pods";
}

void read_groups(struct job *job)
{
    list_each (struct role, role, &job->roles)
        if (is_worker_group(role))
            read_size(role, autoscales(job));
}

struct replica ray_replica_of(const json_t *pod)
{
    const json_t *labels = tree_get(pod, "metadata", "labels");
    const char *type = tree_text(labels, LABEL_NODE_TYPE);
    const char *group = tree_text(labels, LABEL_GROUP);
    if (!text_equal(type, "worker") || !group)
        return (struct replica){ .role = text_among(type, KEYS(HEAD, CLEANUP)) ? type : SUBMITTER };
    int64_t replica = text_to_count(tree_text(labels, LABEL_RAY_REPLICA));
    const char *host = tree_text(labels, LABEL_RAY_HOST);
    if (host && replica >= 0)
        return (struct replica){ text_lower(group), replica, text_to_count(host), true };
    return (struct replica){ text_lower(group), .index = replica };
}

static bool is_ranked(const char *role)
{
    return !text_among(role, KEYS(HEAD, SUBMITTER, CLEANUP));
}

const char *const *ray_ranked(const struct job *job, const char *role)
{
    static const char *const nobody[] = { NULL };
    (void)job;
    return is_ranked(role) ? NULL : nobody;
}

struct rank ray_rank_from_pod(const struct rank_clues *clues)
{
    const struct replica *replica = clues->replica;
    if (!is_ranked(replica->role) || replica->index < 0)
        return UNRANKED;
    return rank_of(replica->group == 0 ? replica->index : RANK_UNSET, RANK_UNSET);
}

void make_cluster_pod(const struct pod_place *place, json_t *pod, const json_t *cluster)
{
    const struct role *role = place->role;
    const char *name = tree_text(cluster, "metadata", "name");
    put_owner(pod, cluster);
    put_label(pod, LABEL_NODE_TYPE, is_head(role) ? HEAD : "worker");
    put_label(pod, LABEL_GROUP, is_head(role) ? HEAD_GROUP : role->name);
    put_metadata(
        pod, "generateName",
        text_format("%s-%s%s-", name, text_lower(role->name), is_head(role) ? "" : "-worker"));
    put_label(pod, is_head(role) ? NULL : LABEL_RAY_REPLICA,
              decimal(role->grouped ? place->group : place->index));
    put_label(pod, role->grouped ? LABEL_RAY_HOST : NULL, decimal(place->index));
}
