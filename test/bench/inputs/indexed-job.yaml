# The benchmark sets completions and parallelism. Without trainhook the annotation does nothing.
apiVersion: batch/v1
kind: Job
metadata:
  name: shards
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: checkpoints}
        mountPath: /checkpoints
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 100Gi}}
spec:
  completionMode: Indexed
  template:
    spec:
      restartPolicy: Never
      initContainers:
      - {name: stage, image: registry.example.com/speech/stager:3.2.0}
      containers:
      - {name: train, image: registry.example.com/speech/conformer:2.6.0-cu124}
