# A default is skipped where it sets a label that Kubernetes gives a Job's Pods.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata: {name: train}
spec:
  runtimeRef: {name: torch}
