apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{envFrom: [{secretRef: {name: override}}]}]
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"envFrom":[{"secretRef":{"name":"lower-default"}}]}]}],"enforced":[{"containers":[{"envFrom":[{"secretRef":{"name":"enforced"}}]}]}],"kind":"ClusterTrainingPolicy","name":"b"},{"defaults":[{"containers":[{"envFrom":[{"secretRef":{"name":"higher-default"}}]}]}],"kind":"ClusterTrainingPolicy","name":"a","priority":1}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            envFrom:
            - secretRef:
                name: lower-default
            - secretRef:
                name: higher-default
            - secretRef:
                name: template
            - secretRef:
                name: override
            - secretRef:
                name: enforced
        metadata:
          labels:
            trainhook.io/managed: "true"
