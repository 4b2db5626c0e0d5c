/* Every kind. One that needs code has its description in a folder beside this file. */
#include "kinds/jobset.h"
#include "kinds/kubeflow.h"
#include "kinds/ray.h"
#include "kinds/trainjob.h"
#include "kinds/volcano.h"

/* clang-format off */
const struct kind *const kinds[] = {
    &pytorch_job, &xgboost_job, &tensorflow_job, &jax_job, &paddle_job, &mpi_job_v1, &mpi_job_v2,
    &train_job, &job_set, &batch_job, &ray_job, &ray_cluster, &volcano_job,
    NULL,
};
/* clang-format on */
