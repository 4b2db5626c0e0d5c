/* Where a TrainJob's runtime is, and the sizes that Trainer gives its roles. */
#include "cluster/cluster.h"
#include "kinds/trainjob.h"

#define RUNTIME_FAULT FAULT("runtime", .field = "spec.runtimeRef")

/* The first is the default. */
const struct runtime_kind trainer_runtimes[] = {
    { "ClusterTrainingRuntime", "clustertrainingruntimes", false },
    { "TrainingRuntime", "trainingruntimes", true },
    { 0 },
};

static void refuse_missing(const struct cluster *cluster, const char *kind,
                           const struct lookup *lookup, struct faults *faults)
{
    struct cluster_reply reply = cluster_call(
        cluster, &(struct lookup){ lookup->api_version, lookup->plural, lookup->namespace,
                                   .verb = ASK_LIST, .metadata_only = true });
    struct list names = { 0 };
    array_each (runtime, reply.object)
        if (tree_text(runtime, "metadata", "name"))
            list_add(&names, tree_text(runtime, "metadata", "name"));
    report(faults, RUNTIME_FAULT, "the %s \"%s\" does not exist%s (%s)%s", kind, lookup->name,
           lookup->namespace ? text_format(" in the namespace %s", lookup->namespace) : "",
           reply.status == CLUSTER_OK ? text_format("runtimes: %s", text_listing(&names))
                                      : reply.cause,
           text_suggestion(lookup->name, &names));
}

json_t *fetch_runtime(const struct job *job, const struct cluster *cluster, struct faults *faults)
{
    const json_t *reference = tree_get(job->object, "spec", "runtimeRef");
    const char *group = tree_text(reference, "apiGroup");
    const char *name = tree_text(reference, "name");
    const struct runtime_kind *kind = trainer_runtimes;
    while (tree_get(reference, "kind") && kind->name &&
           !text_equal(tree_text(reference, "kind"), kind->name))
        kind++;
    if (!name || !*name || (group && !text_equal(group, job->kind->group)) || !kind->name) {
        report(faults, RUNTIME_FAULT,
               "must name a ClusterTrainingRuntime or a TrainingRuntime of %s, not %s",
               job->kind->group, tree_show(reference));
        return NULL;
    }
    const struct lookup lookup = { job->kind->api_version, kind->plural,
                                   kind->namespaced ? job->namespace : NULL, .name = name };
    struct cluster_reply reply = cluster_call(cluster, &lookup);
    if (reply.status == CLUSTER_MISSING)
        refuse_missing(cluster, kind->name, &lookup, faults);
    else if (reply.status != CLUSTER_OK)
        report(faults, FAULT("unreadable", .field = "spec.runtimeRef"),
               "cannot read the %s \"%s\": %s", kind->name, name, reply.cause);
    return reply.status == CLUSTER_OK ? reply.object : NULL;
}

const char *trainer_step(const struct role *role)
{
    return tree_text(role->child_template, "metadata", "labels", LABEL_STEP);
}

static bool launcher_is_node(const struct job *job)
{
    return tree_is_true(job->runtime, "spec", "mlPolicy", "mpi", "runLauncherAsNode");
}

bool is_a_node(const struct job *job, const struct role *role)
{
    return text_equal(trainer_step(role), "trainer") ||
           (launcher_is_node(job) && text_equal(role->name, NODE_ROLE));
}

/* Trainer sets both parallelism and completions to this. */
static int64_t trainer_pods(const struct job *job, const struct role *role)
{
    const json_t *ml_policy = tree_get(job->runtime, "spec", "mlPolicy");
    int64_t asked = tree_count(tree_get(job->object, "spec", "trainer", "numNodes"), -1);
    bool trains = text_equal(trainer_step(role), "trainer");
    if (asked >= 0 && tree_get(ml_policy, "mpi")) {
        if (text_equal(role->name, NODE_ROLE))
            return !launcher_is_node(job) ? asked : asked > 1 ? asked - 1 : 1;
    } else if (asked >= 0 && trains) {
        return asked;
    }
    if (trains && ml_policy)
        return tree_count(tree_get(ml_policy, "numNodes"), 1);
    return tree_count(tree_get(role->child_template, "spec", "parallelism"), 1);
}

void read_runtime(struct job *job)
{
    static const struct controller_volume mpi_volumes[] = {
        { "mpi-ssh-auth", "/root/.ssh", "launcher", "sshAuthMountPath", .replaces = true },
        { "mpi-ssh-auth", "/root/.ssh", NODE_ROLE, "sshAuthMountPath", .replaces = true },
        { "mpi-hostfile", "/etc/mpi", "launcher", .replaces = true },
        { 0 },
    };
    read_jobset_spec(job, tree_get(job->runtime, "spec", "template", "spec"));
    const json_t *mpi = tree_get(job->runtime, "spec", "mlPolicy", "mpi");
    if (mpi) {
        job_add_volumes(job, mpi_volumes, mpi);
        job->ssh_launcher = "launcher";
        job->noted = json_pack("{s:b}", "launcherIsRanked", launcher_is_node(job));
    }
    list_each (struct role, role, &job->roles) {
        if (trainer_step(role))
            role->groups = 1;
        role->prepares = text_ends_with(trainer_step(role), "-initializer");
        int64_t pods = trainer_pods(job, role);
        role_set_size(role, pods, pods);
    }
}
