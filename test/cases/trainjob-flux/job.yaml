# Flux's volumes can be mounted, defaults keep off its paths and its wrapper, and its installer is reached.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{volumeMounts: [{name: shared-memory, mountPath: /scratch}]}]
spec:
  runtimeRef: {name: runtime}
  trainer: {numNodes: 2, command: [lmp]}
