apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - securityContext: {fsGroup: 1}
        initContainers: [{name: proxy, workingDir: /tmp}]
        containers: [{env: [{name: B, value: b}]}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  future: 9007199254740993
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata:
          future: "a\0b"
          labels:
            trainhook.io/managed: "true"
        spec:
          future:
            deep:
            - 1.5
          securityContext:
            future: true
            fsGroup: 1
          initContainers:
          - name: proxy
            image: proxy:1
            restartPolicy: Always
            future: 1
            workingDir: /tmp
          containers:
          - name: pytorch
            image: train:1
            future: 2
            env:
            - name: A
              valueFrom:
                futureRef:
                  key: a
            - name: B
              value: b
