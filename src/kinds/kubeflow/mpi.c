/* v1 is the Training Operator's MPIJob. v2beta1 is the MPI Operator's, which runs the launcher by
 * way of a batch Job. */
#include "kinds/batch.h"
#include "kinds/kubeflow.h"
#include "workload/owners.h"

#define LABEL_JOB_ROLE "training.kubeflow.org/job-role"

static bool launcher_works(const struct job *job)
{
    return tree_is_true(job->object, "spec", "runLauncherAsWorker");
}

static void read_job(struct job *job)
{
    struct role *worker = job_role(job, "Worker");
    if (worker && !json_is_integer(tree_get(worker->object, "replicas")))
        role_set_size(worker, 0, 0);
}

/* The other implementations pass the launcher's whole environment on. */
static void read_job_over_ssh(struct job *job)
{
    const char *implementation = tree_text(job->object, "spec", "mpiImplementation");
    read_job(job);
    if (!implementation || text_equal(implementation, "OpenMPI"))
        job->ssh_launcher = "Launcher";
}

static const char *const *ranked(const struct job *job, const char *role)
{
    static const char *const roles[] = { "launcher", "worker", NULL };
    (void)role;
    return launcher_works(job) ? roles : roles + 1;
}

/* The label is the rank, and a launcher has it only when it is ranked. */
static struct rank rank_from_label(const struct rank_clues *clues)
{
    const char *index = tree_text(clues->pod, "metadata", "labels", LABEL_REPLICA_INDEX);
    return index ? rank_of(text_to_count(index), RANK_UNSET) : UNRANKED;
}

static bool is_launcher(const json_t *pod)
{
    return text_equal(tree_text(pod, "metadata", "labels", LABEL_JOB_ROLE), "launcher") &&
           text_ends_with(tree_text(controller_of(pod), "name"), "-launcher");
}

static void make_pod(const struct pod_place *place, json_t *pod, json_t *owners)
{
    const struct job *job = place->job;
    const char *name = replica_host(job, place->role->name, place->index);
    put_label(pod, LABEL_JOB_ROLE, text_lower(place->role->name));
    if (text_equal_ignoring_case(place->role->name, "Launcher")) {
        make_batch_pod(pod, stand_in_child(&batch_job, name, job->object, owners), -1);
        put_label(pod, launcher_works(job) ? LABEL_REPLICA_INDEX : NULL, "0");
        return;
    }
    put_owner(pod, job->object);
    put_metadata(pod, "name", name);
    put_label(pod, LABEL_REPLICA_INDEX, decimal(place->index + launcher_works(job)));
}

#define MPI_JOB(version, label)                                                                    \
    KIND("kubeflow.org", version, "MPIJob", "mpijobs"), REPLICA_SPECS("mpiReplicaSpecs"),          \
        .pods = { .role_label = (label),                                                           \
                  .index_label = LABEL_REPLICA_INDEX,                                              \
                  .index_in_name = true,                                                           \
                  .unnumbered_role = "launcher" },                                                 \
        .role_names = KEYS("launcher", "worker"), .children = CHILDREN(&batch_job),                \
        .first_is_main = true

const struct kind mpi_job_v1 = {
    MPI_JOB("v1", LABEL_REPLICA_TYPE),
    .own_init_containers = KEYS("kubectl-delivery"),
    .volumes = VOLUMES({ "mpi-job-kubectl", "/opt/kube", .role = "launcher" },
                       { "mpi-job-config", .mount_path = "/etc/mpi" }),
    .hooks = { .read = read_job, .ranked = ranked, .rank_from_pod = rank_from_label },
};

const struct kind mpi_job_v2 = {
    MPI_JOB("v2beta1", LABEL_JOB_ROLE),
    .controllers = KEYS("system:serviceaccount:mpi-operator:mpi-operator",
                        "system:serviceaccount:kubeflow:mpi-operator"),
    .volumes = VOLUMES({ "ssh-auth", "/root/.ssh", .path_field = "sshAuthMountPath" },
                       { "mpi-job-config", "/etc/mpi", .role = "launcher" }),
    .hooks = { .read = read_job_over_ssh,
               .owns_pod = is_launcher,
               .ranked = ranked,
               .rank_from_pod = rank_from_label,
               .make_pod = make_pod },
};
