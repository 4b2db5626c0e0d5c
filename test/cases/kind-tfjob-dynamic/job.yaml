# With dynamic workers the count comes from the job, not from TF_CONFIG.
apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
spec:
  enableDynamicWorker: true
  tfReplicaSpecs:
    Chief:
      replicas: 1
      template:
        spec:
          containers:
          - {name: tensorflow, image: "train:1"}
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: tensorflow, image: "train:1"}
