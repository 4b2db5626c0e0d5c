# Checkpoints that survive a resubmit: delete this Job, create it again, and each index finds its own.
apiVersion: batch/v1
kind: Job
metadata:
  name: finetune
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: checkpoints}
        whenDeleted: Retain
        mountPath: /checkpoints
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 100Gi}}
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 3
  template:
    spec:
      restartPolicy: Never
      initContainers:
      - name: fetch
        image: registry.example.com/fetch:1.1
        args: ["--shard=$(RANK)", "--of=$(WORLD_SIZE)"]
      containers:
      - name: train
        image: registry.example.com/finetune:1.0
        args: [--resume-from=/checkpoints]
