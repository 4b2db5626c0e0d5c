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
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: zone
                labelSelector:
                  matchLabels:
                    app: bert
              - topologyKey: rack
                labelSelector:
                  matchLabels:
                    app: bert
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 2
                podAffinityTerm:
                  topologyKey: switch
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 1
                preference:
                  matchExpressions:
                  - key: fast
                    operator: Exists
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: host
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 3
                podAffinityTerm:
                  topologyKey: power
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
