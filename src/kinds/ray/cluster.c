#include "base/syntax.h"
#include "compose/compose.h"
#include "kinds/batch.h"
#include "kinds/ray.h"
#include "merge/provenance.h"
#include "merge/stages.h"
#include "workload/owners.h"

#include <ctype.h>

void read_cluster(struct job *job)
{
    read_groups(job);
    read_storage(job);
}

/* KubeRay stores such a job, and only its status says why nothing happens. */
static void check_name(const struct job *job, struct faults *faults)
{
    const char *name = job_name_to_be(job, NULL);
    if (name && strlen(name) <= LONGEST_DNS_LABEL &&
        (!is_dns_label(name) || isdigit((unsigned char)*name)))
        report(faults, FAULT("invalidName", .field = "metadata.name"),
               "must start with a letter and have no dots, since KubeRay names a Service after it");
}

static void check_group_name(const struct role *role, struct faults *faults)
{
    if (is_worker_group(role) &&
        text_among(text_lower(role->name), KEYS(HEAD_GROUP, SUBMITTER, CLEANUP)))
        report(faults, FAULT("reservedRole", .role = role->name, .field = "groupName"),
               "other Pods of the job go by that name; choose another");
}

/* KubeRay multiplies them in 32 bits, where a negative one can come to any number of Pods. */
static void check_counts(const struct role *role, struct faults *faults)
{
    for (const char *const *count = KEYS("replicas", "minReplicas", "maxReplicas", "numOfHosts");
         *count; count++) {
        json_t *value = tree_get(role->object, *count);
        if (is_worker_group(role) && json_number_value(value) < 0)
            report(faults,
                   FAULT("invalidChild", .role = role->name, .field = *count, .value = value),
                   "is %s, but must not be negative", tree_show(value));
    }
}

static void warn_of_commands(const struct role_merge *role, struct faults *faults)
{
    if (!role->main || (!is_head(role->role) && !is_worker_group(role->role)))
        return;
    const json_t *main = role->main->result;
    for (enum field_id id = FIELD_COMMAND; id <= FIELD_ARGS; id++) {
        const struct slot *slot = table_get(&role->main->slots[id], "");
        if (slot && slot_changes(slot) &&
            !strstr(
                tree_dump(json_pack("[O?, O?]", tree_get(main, "command"), tree_get(main, "args"))),
                "ray start"))
            report(faults,
                   FAULT("aheadOfRay", .role = role->role->name,
                         .field = slot_name(role->main, slot), .warning = true),
                   "KubeRay runs what %s sets ahead of `ray start`, so Ray starts only once "
                   "it has ended",
                   entry_name(slot->winner->entry));
    }
}

void check_cluster(const struct composition *composition, struct faults *faults)
{
    check_name(composition->job, faults);
    list_each (const struct role_merge, role, &composition->merge.roles) {
        check_group_name(role->role, faults);
        check_counts(role->role, faults);
        warn_of_commands(role, faults);
    }
}

static bool is_cleanup_pod(const json_t *pod)
{
    return is_cleanup(&ray_cluster, pod) && kind_is(&batch_job, controller_of(pod));
}

static void make_pod(const struct pod_place *place, json_t *pod, json_t *owners)
{
    (void)owners;
    make_cluster_pod(place, pod, place->job->object);
}

/* It has no stock controller: KubeRay's own manifests put that account in the namespace `default`,
 * where many could make one of its name. */
const struct kind ray_cluster = {
    RAY_KIND("RayCluster", "rayclusters"),
    .roles = ROLES(RAY_GROUPS(NULL, "spec")),
    .pods = { RAY_PODS, .cleanup_role = CLEANUP, .longest_job_name = 53 },
    .children = CHILDREN(&batch_job),
    .other_owners = KEYS("RayService"),
    .hooks = { RAY_HOOKS, .read = read_cluster, .check = check_cluster, .owns_pod = is_cleanup_pod,
               .make_pod = make_pod },
};
