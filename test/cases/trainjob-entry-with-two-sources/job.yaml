# The CRD takes a volume or a variable with two sources, and no Job does.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  runtimePatches:
  - manager: example.com/a
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: node
            template:
              spec:
                template:
                  spec:
                    volumes: [{name: keys, emptyDir: {}, secret: {secretName: keys}}]
  trainer:
    env: [{name: TOKEN, value: x, valueFrom: {secretKeyRef: {name: keys, key: token}}}]
