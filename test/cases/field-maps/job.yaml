# Maps merge by key, and securityContext by leaf.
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
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata:
          labels: {app: bert, tier: old}
        spec:
          nodeSelector: {zone: a, pool: t4}
          securityContext: {fsGroup: 1, seLinuxOptions: {user: u, level: s0}}
          containers:
          - {name: pytorch, image: "train:1"}
