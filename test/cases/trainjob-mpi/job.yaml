# Under runLauncherAsNode, the launcher and the nodes are one ranked group.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
spec:
  runtimeRef: {name: mpi}
  trainer: {numNodes: 3}
