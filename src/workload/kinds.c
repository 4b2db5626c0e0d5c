#include "workload/kinds.h"

#include "workload/names.h"
#include "json/tree.h"

#define KUBEFLOW_V1 "kubeflow.org/v1"

#define VOLUMES(...) ((const struct controller_volume[]){ __VA_ARGS__, { 0 } })

/* clang-format off */
const struct kind kinds[] = {
    { "PyTorchJob", KUBEFLOW_V1, "pytorchjobs", LAYOUT_REPLICA_SPECS, FRAMEWORK_PYTORCH,
      "pytorchReplicaSpecs", .main_container = "pytorch", .own_init_container = "init-pytorch" },
    { "XGBoostJob", KUBEFLOW_V1, "xgboostjobs", LAYOUT_REPLICA_SPECS, FRAMEWORK_XGBOOST,
      "xgbReplicaSpecs", .main_container = "xgboost" },
    { "TFJob", KUBEFLOW_V1, "tfjobs", LAYOUT_REPLICA_SPECS, FRAMEWORK_TENSORFLOW,
      "tfReplicaSpecs", .main_container = "tensorflow" },
    { "JAXJob", KUBEFLOW_V1, "jaxjobs", LAYOUT_REPLICA_SPECS, FRAMEWORK_JAX,
      "jaxReplicaSpecs", .main_container = "jax" },
    { "PaddleJob", KUBEFLOW_V1, "paddlejobs", LAYOUT_REPLICA_SPECS, FRAMEWORK_PADDLE,
      "paddleReplicaSpecs", .main_container = "paddle" },
    { "MPIJob", KUBEFLOW_V1, "mpijobs", LAYOUT_REPLICA_SPECS, FRAMEWORK_MPI,
      "mpiReplicaSpecs", .own_init_container = "kubectl-delivery", .workers_default_to_none = true,
      .controller_volumes = VOLUMES({ "mpi-job-kubectl", "/opt/kube", .role = "launcher" },
                                    { "mpi-job-config", .mount_path = "/etc/mpi" }) },
    { "MPIJob", "kubeflow.org/v2beta1", "mpijobs", LAYOUT_REPLICA_SPECS, FRAMEWORK_MPI,
      "mpiReplicaSpecs", .role_label = LABEL_JOB_ROLE, .workers_default_to_none = true,
      .controller_volumes = VOLUMES({ "ssh-auth", "/root/.ssh", .path_field = "sshAuthMountPath" },
                                    { "mpi-job-config", "/etc/mpi", .role = "launcher" }) },
    { "TrainJob", "trainer.kubeflow.org/v1alpha1", "trainjobs", LAYOUT_RUNTIME, FRAMEWORK_TRAINER,
      .main_container = "node" },
    { "JobSet", "jobset.x-k8s.io/v1alpha2", "jobsets", LAYOUT_REPLICATED_JOBS,
      .parents = KEYS("TrainJob") },
    { "Job", "batch/v1", "jobs", LAYOUT_SINGLE,
      .parents = KEYS("JobSet", "MPIJob"), .arrives_defaulted = true },
};

const struct controller_volume mpi_runtime_volumes[] = {
    { "mpi-ssh-auth", "/root/.ssh", "launcher", "sshAuthMountPath" },
    { "mpi-ssh-auth", "/root/.ssh", "node",     "sshAuthMountPath" },
    { "mpi-hostfile", "/etc/mpi",   .role = "launcher" },
    { 0 },
};
/* clang-format on */

const size_t kind_count = COUNT_OF(kinds);

const struct kind *kind_find(const char *api_version, const char *name)
{
    for (size_t i = 0; i < kind_count; i++)
        if (text_equal(kinds[i].name, name) && text_equal(kinds[i].api_version, api_version))
            return &kinds[i];
    return NULL;
}

const struct kind *kind_of_resource(const char *api_version, const char *plural)
{
    for (size_t i = 0; i < kind_count; i++)
        if (text_equal(kinds[i].plural, plural) && text_equal(kinds[i].api_version, api_version))
            return &kinds[i];
    return NULL;
}

const struct kind *kind_with_layout(enum layout layout)
{
    const struct kind *kind = kinds;
    while (kind->layout != layout)
        kind++;
    return kind;
}
