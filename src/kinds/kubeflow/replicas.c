/* What the Kubeflow kinds share. */
#include "kinds/kubeflow.h"
#include "workload/main_container.h"

void read_elastic_policy(struct job *job)
{
    struct role *worker = job_role(job, "Worker");
    int64_t most = tree_count(tree_get(job->object, "spec", "elasticPolicy", "maxReplicas"), 0);
    if (worker && most > worker->indexes)
        worker->most_indexes = worker->most_pods = most;
}

bool beside_master(const struct container_place *container, const char *role)
{
    return !container->init && job_role(container->job, "Master") &&
           (!role || text_equal_ignoring_case(container->role->name, role));
}

int64_t replicas_of(const struct job *job, const char *role_name)
{
    const struct role *role = job_role(job, role_name);
    return role ? role->indexes : 0;
}

int64_t rank_after_master(const struct pod_place *place)
{
    bool is_master = text_equal_ignoring_case(place->role->name, "Master");
    return place->index + (is_master ? 0 : replicas_of(place->job, "Master"));
}

int64_t port_of(const struct job *job, const char *role_name, int64_t fallback)
{
    const struct role *role = job_role(job, role_name);
    const json_t *container = role ? controllers_container(job->kind, role->template) : NULL;
    const char *name = text_format("%s-port", text_lower(job->kind->name));
    const json_t *port = tree_find(tree_get(container, "ports"), "name", name);
    return tree_count(tree_get(port, "containerPort"), fallback);
}
