# spec.trainer does not beat an enforced value.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  trainer:
    env: [{name: NIC, value: ib0}]
