# Its user, its variable PLATFORM and its right to run at the restricted level come from policy.yaml.
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  annotations:
    trainhook.io/rank-env: fetch, train
    trainhook.io/mounts: configmap/code:/code:ro
    trainhook.io/volume-claim-templates: |
      - metadata: {name: disk}
        whenDeleted: Retain
        mountPath: /disk
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - name: fetch
          image: busybox:1.35
          command: [sh, /code/fetch.sh, shard-$(RANK)]
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 3
  template:
    spec:
      subdomain: train
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
      - name: train
        image: busybox:1.35
        command: [sh, /code/train.sh]
