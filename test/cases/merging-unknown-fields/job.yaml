# A native sidecar, and fields that Kubernetes does not have yet, survive at every depth.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - securityContext: {fsGroup: 1}
        initContainers: [{name: proxy, workingDir: /tmp}]
        containers: [{env: [{name: B, value: b}]}]
spec:
  future: 9007199254740993
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata:
          future: "a\0b"
        spec:
          future: {deep: [1.5]}
          securityContext: {future: true}
          initContainers: [{name: proxy, image: "proxy:1", restartPolicy: Always, future: 1}]
          containers:
          - name: pytorch
            image: train:1
            future: 2
            env: [{name: A, valueFrom: {futureRef: {key: a}}}]
