apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: tmp, emptyDir: {}}]
    trainhook.io/plan: '{"version":4,"policies":[],"pods":{"node":{"metadata":{"labels":{"trainhook.io/managed":"true"}},"volumes":[{"emptyDir":{},"name":"tmp"}]}}}'
spec:
  runtimeRef:
    name: torch
  runtimePatches:
  - manager: example.com/entry-0
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: node
            template:
              spec:
                template:
                  spec:
                    containers:
                    - name: node
                      volumeMounts:
                      - name: tmp
                        mountPath: /tmp
  - manager: trainhook.io/webhook
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: node
            template:
              spec:
                template:
                  spec:
                    volumes:
                    - name: tmp
                      emptyDir: {}
