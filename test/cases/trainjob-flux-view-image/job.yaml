# The variable picks the image of Flux's init container.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
spec:
  runtimeRef: {name: runtime}
  trainer: {env: [{name: FLUX_VIEW_IMAGE, value: "example.org/view:9"}]}
