# Every affinity list but the required node terms is a union.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 1, preference: {matchExpressions: [{key: fast, operator: Exists}]}}
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: rack, labelSelector: {matchLabels: {app: bert}}}
            - {topologyKey: zone, labelSelector: {matchLabels: {app: bert}}}
            preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 2, podAffinityTerm: {topologyKey: switch}}
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: host}]
            preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 3, podAffinityTerm: {topologyKey: power}}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - {topologyKey: zone, labelSelector: {matchLabels: {app: bert}}}
          containers:
          - {name: pytorch, image: "train:1"}
