apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults: [{metadata: {annotations: {image: $(main.image)}}, containers: [{env: [{name: IMAGE, value: $(main.image)}]}]}]
