# A policy's env reaches node and its init container knows its rank. The Pod-level values also go in
# an entry for queues.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  trainer: {numNodes: 2}
