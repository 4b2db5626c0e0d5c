/* What a job's plugins add to its Pods, and which tasks they rank. */
#include "base/arena.h"
#include "kinds/volcano.h"
#include "workload/template.h"

/* The name of the task that plays this part, in lower case. */
static const char *task_for(const struct job *job, const char *plugin_name, const char *part)
{
    return text_lower(argument(job, plugin_name, part, part));
}

static bool plays(const struct job *job, const struct role *role, const char *plugin_name,
                  const char *part)
{
    return plugin(job, plugin_name) &&
           text_equal_ignoring_case(role->name, task_for(job, plugin_name, part));
}

static const struct role *pytorch_master(const struct job *job)
{
    return plugin(job, "pytorch") ? job_role(job, task_for(job, "pytorch", "master")) : NULL;
}

static void add_volume(struct job *job, const char *plugin_name, const char *path)
{
    list_add(&job->controller_volumes,
             arena_of(struct controller_volume,
                      text_format("%s-%s", job->name ? job->name : "<name>", plugin_name),
                      clean_path(path), .mounted = IN_ALL_CONTAINERS));
}

/* Volcano's webhook adds the plugins that others imply only after trainhook has seen the job. */
void add_plugin_volumes(struct job *job)
{
    bool has_service = false;
    for (const char *const *name = KEYS("svc", "pytorch", "tensorflow", "mpi", "ray"); *name;
         name++)
        has_service |= plugin(job, *name) != NULL;
    if (has_service)
        add_volume(job, "svc", "/etc/volcano");
    if (plugin(job, "ssh") || plugin(job, "mpi"))
        add_volume(job, "ssh", argument(job, "ssh", "ssh-key-file-path", "/root/.ssh"));
}

void add_plugin_containers(json_t *draft, const struct job *job, const struct role *role)
{
    if (pytorch_master(job) && plays(job, role, "pytorch", "worker") &&
        switch_is_on(argument(job, "pytorch", "wait-master-enabled", NULL)))
        json_array_append_new(
            tree_edit_array(draft, KEYS("spec", "initContainers")),
            json_pack("{s:s, s:s}", "name", WAIT_FOR_MASTER, "image",
                      argument(job, "pytorch", "wait-master-image", "busybox:1.36.1")));
}

const char *const *ranked_by_plugin(const struct job *job, const char *role)
{
    static const struct {
        const char *plugin, *leader;
    } frameworks[] = { { "pytorch", "master" }, { "tensorflow", "chief" }, { "mpi", NULL } };
    (void)role;
    for (size_t i = 0; i < COUNT_OF(frameworks); i++) {
        const char *name = frameworks[i].plugin;
        if (!plugin(job, name))
            continue;
        const char **tasks = arena_array(3, sizeof *tasks);
        const char *worker = task_for(job, name, "worker");
        tasks[0] = frameworks[i].leader ? task_for(job, name, frameworks[i].leader) : worker;
        tasks[1] = text_equal(tasks[0], worker) ? NULL : worker;
        return tasks;
    }
    return NULL;
}

void add_plugin_env(const struct pod_place *place, json_t *pod)
{
    const struct job *job = place->job;
    const struct role *master = pytorch_master(job);
    if (!master)
        return;
    const struct env_target *env = &(struct env_target){ pod, .list = "containers" };
    const struct role *worker = job_role(job, task_for(job, "pytorch", "worker"));
    set_text(env, "MASTER_ADDR",
             text_format("%s.%s", replica_host(job, master->name, 0), job->name));
    set_text(env, "MASTER_PORT", argument(job, "pytorch", "port", "23456"));
    set_number(env, "WORLD_SIZE", master->indexes + (worker ? worker->indexes : 0));
    if (place->role == master || place->role == worker)
        set_number(env, "RANK", place->role == worker ? place->index + 1 : 0);
}

static bool beside_master(const struct container_place *container, const char *detail)
{
    (void)detail;
    return !container->init && pytorch_master(container->job);
}

static bool in_pytorch_tasks(const struct container_place *container, const char *detail)
{
    return beside_master(container, detail) &&
           (plays(container->job, container->role, "pytorch", "master") ||
            plays(container->job, container->role, "pytorch", "worker"));
}

static bool in_mpi_master(const struct container_place *container, const char *detail)
{
    (void)detail;
    return plays(container->job, container->role, "mpi", "master");
}

static bool everywhere(const struct container_place *container, const char *plugin_name)
{
    return plugin(container->job, plugin_name) != NULL;
}

const struct reservation plugin_variables[] = {
    { KEYS("MASTER_ADDR", "MASTER_PORT", "WORLD_SIZE"), .reaches = beside_master },
    { KEYS("RANK"), .reaches = in_pytorch_tasks },
    { KEYS("TF_CONFIG"), .needs = KEYS("plugins", "tensorflow") },
    { KEYS("MPI_HOST"), .reaches = in_mpi_master },
    { KEYS("VC_TASK_INDEX", "VK_TASK_INDEX"), .reaches = everywhere, .detail = "env" },
    { 0 },
};
