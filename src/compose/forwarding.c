#include "compose/forwarding.h"

#include "json/tree.h"
#include "merge/provenance.h"
#include "policy/installer.h"
#include "workload/main_container.h"
#include "workload/names.h"

#define NOT_OVER_SSH "ranks that start over ssh do not get"

/* All that may tell mpirun what to pass on, as one text. */
static const char *launch_of(const json_t *launcher)
{
    const json_t *list = tree_find(tree_get(launcher, "env"), "name", "OMPI_MCA_mca_base_env_list");
    return tree_dump(
        json_pack("[O?, O?, O?]", tree_get(launcher, "command"), tree_get(launcher, "args"), list));
}

static bool is_from_a_policy(const struct slot *slot)
{
    list_each (const struct offer, offer, &slot->offers)
        if (offer->entry->source->policy && offer_stands(slot, offer))
            return true;
    return false;
}

static void add_lost_variables(struct table *lost, const struct ballot *main, const char *launch)
{
    list_each (const struct slot, slot, &main->slots[FIELD_ENV].values) {
        const char *name = slot->setting->id;
        /* mpirun passes these on by itself. */
        if (!text_starts_with(name, "OMPI_") && is_from_a_policy(slot) && !table_get(lost, name) &&
            !strstr(launch, name))
            table_add(lost, name);
    }
}

void check_forwarding(const struct merge *merge, struct faults *faults)
{
    const struct job *job = merge->merged;
    const struct role *launcher = job_role(job, job->ssh_launcher);
    if (!launcher)
        return;
    const char *launch = launch_of(main_container(job->kind, launcher->template));
    struct table lost = { 0 };
    bool packages = false;
    list_each (const struct role_merge, role, &merge->roles) {
        if (role_index == launcher->position || role->role->prepares || !role->main)
            continue;
        add_lost_variables(&lost, role->main, launch);
        packages = packages || table_get(&role->init_containers, PIP_CONTAINER);
    }
    if (packages && !strstr(launch, PIP_DIRECTORY "/bin/") && !strstr(launch, "PYTHONPATH"))
        report(faults, FAULT("overSsh", .field = ANNOTATION_PIP, .warning = true),
               NOT_OVER_SSH " the packages, unless mpirun has -x PYTHONPATH or runs " PIP_DIRECTORY
                            "/bin/python3");
    if (lost.values.count > 0)
        report(faults, FAULT("overSsh", .role = launcher->name, .warning = true),
               NOT_OVER_SSH " the policies' variables (%s), unless mpirun has -x NAME for each",
               text_listing(&lost.values));
}
