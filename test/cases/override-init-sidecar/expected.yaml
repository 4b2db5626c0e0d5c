apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - name: metrics
          image: metrics:1
          restartPolicy: Always
          ports: [{containerPort: 9400}]
          startupProbe: {httpGet: {port: 9400}}
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
          initContainers:
          - name: metrics
            image: metrics:1
            restartPolicy: Always
            ports:
            - containerPort: 9400
            startupProbe:
              httpGet:
                port: 9400
        metadata:
          labels:
            trainhook.io/managed: "true"
