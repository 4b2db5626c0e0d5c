apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - metadata:
          labels: {tier: new}
          annotations: {note: hello}
        nodeSelector: {pool: a100}
        securityContext: {runAsNonRoot: false, seLinuxOptions: {level: s1}}
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata:
          labels:
            app: bert
            tier: new
            trainhook.io/managed: "true"
          annotations:
            note: hello
        spec:
          nodeSelector:
            zone: a
            pool: a100
          securityContext:
            fsGroup: 1
            seLinuxOptions:
              user: u
              level: s1
            runAsNonRoot: false
          containers:
          - name: pytorch
            image: train:1
