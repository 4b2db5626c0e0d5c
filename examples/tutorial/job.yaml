apiVersion: batch/v1
kind: Job
metadata:
  name: train
  annotations:
    trainhook.io/volume-claim-templates: |
      - {metadata: {name: disk}, mountPath: /disk, whenDeleted: Retain,
         spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      initContainers:
      - name: fetch
        image: busybox:1.35
        command: [sh, -c, 'echo "shard $RANK of $WORLD_SIZE" >>/disk/log']
      containers:
      - name: train
        image: busybox:1.35
        command: [awk, 'END { print "run " NR ": " $0 " over " ENVIRON["NCCL_SOCKET_IFNAME"] }', /disk/log]
