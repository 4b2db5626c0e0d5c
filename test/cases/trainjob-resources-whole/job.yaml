# resourcesPerNode gets the runtime's too. The initializer's default is left out in silence.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
spec:
  runtimeRef: {name: runtime}
  trainer: {resourcesPerNode: {limits: {nvidia.com/gpu: 2}}}
