apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - initContainers:
    - {name: fetch, image: "fetch:1"}
    - {name: unpack, image: "unpack:1"}
    - {name: probe, image: "probe:1", position: First}
