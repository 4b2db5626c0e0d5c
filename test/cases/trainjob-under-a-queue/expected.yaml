apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  labels:
    kueue.x-k8s.io/queue-name: gpu
  annotations:
    trainhook.io/pod-spec-overrides: |
      - priorityClassName: urgent
        metadata:
          labels: {team: vision}
          annotations: {kueue.x-k8s.io/podset-required-topology: example.com/rack}
    trainhook.io/plan: '{"version":4,"policies":[],"pods":{"node":{"metadata":{"annotations":{"kueue.x-k8s.io/podset-required-topology":"example.com/rack"},"labels":{"team":"vision","trainhook.io/managed":"true"}},"priorityClassName":"urgent"}}}'
spec:
  runtimeRef:
    name: runtime
  runtimePatches:
  - manager: trainhook.io/webhook
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: node
            template:
              spec:
                template:
                  metadata:
                    labels:
                      team: vision
                    annotations:
                      kueue.x-k8s.io/podset-required-topology: example.com/rack
