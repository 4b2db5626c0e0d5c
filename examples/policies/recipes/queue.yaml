# Kueue's LocalQueue `gpu` for a job that names none, with a week to run and a day to be looked at.
# List only the kinds that your Kueue serves: nothing else would resume a job.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: queue
spec:
  match:
    namespaces: ["research-*"]
    kinds: [PyTorchJob, TrainJob, JobSet, Job]
  defaults:
  - name: queue
    job:
      labels: {kueue.x-k8s.io/queue-name: gpu}
      suspend: true
  - name: lifetime
    job: {activeDeadlineSeconds: 604800, ttlSecondsAfterFinished: 86400}
