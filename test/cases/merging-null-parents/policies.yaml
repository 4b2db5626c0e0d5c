apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - metadata: {annotations: {note: hello}}
    volumes: [{name: tmp, emptyDir: {}}]
    initContainers: [{name: fetch, image: "fetch:1"}]
    containers: [{env: [{name: A, value: a}]}]
