# trainhook's entry brings the volume that a native entry mounts.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: tmp, emptyDir: {}}]
spec:
  runtimeRef: {name: torch}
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
                    containers: [{name: node, volumeMounts: [{name: tmp, mountPath: /tmp}]}]
