# The kinds that the value `kinds` chooses from. `children` are the kinds that lie between a job and
# its Pods, which trainhook must read to get from a Pod to its job.
PyTorchJob: {group: kubeflow.org, versions: [v1], resource: pytorchjobs, scale: true}
XGBoostJob: {group: kubeflow.org, versions: [v1], resource: xgboostjobs}
TFJob: {group: kubeflow.org, versions: [v1], resource: tfjobs}
JAXJob: {group: kubeflow.org, versions: [v1], resource: jaxjobs, scale: true}
PaddleJob: {group: kubeflow.org, versions: [v1], resource: paddlejobs, scale: true}
MPIJob: {group: kubeflow.org, versions: [v1, v2beta1], resource: mpijobs, children: [Job]}
TrainJob: {group: trainer.kubeflow.org, versions: [v1alpha1], resource: trainjobs, children: [JobSet, Job]}
JobSet: {group: jobset.x-k8s.io, versions: [v1alpha2], resource: jobsets, children: [Job]}
Job: {group: batch, versions: [v1], resource: jobs}
RayJob: {group: ray.io, versions: [v1], resource: rayjobs, children: [RayCluster, Job]}
RayCluster: {group: ray.io, versions: [v1], resource: rayclusters, children: [Job]}
VolcanoJob: {group: batch.volcano.sh, versions: [v1alpha1], resource: jobs}
