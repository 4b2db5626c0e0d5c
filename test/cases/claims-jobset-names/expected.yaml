apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt}
        mountPath: /ckpt
        targetJobs: [workers]
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"ckpt"},"mountPath":"/ckpt","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}},"targetJobs":["workers"]}]}'
spec:
  replicatedJobs:
  - name: driver
    template:
      spec:
        template:
          spec:
            containers:
            - name: train
              image: train:1
          metadata:
            labels:
              trainhook.io/managed: "true"
            annotations:
              trainhook.io/main-container: train
  - name: workers
    replicas: 2
    template:
      spec:
        completions: 2
        parallelism: 2
        template:
          spec:
            containers:
            - name: train
              image: train:1
              volumeMounts:
              - name: ckpt
                mountPath: /ckpt
            volumes:
            - name: ckpt
              persistentVolumeClaim:
                claimName: ckpt.unresolved.trainhook.io
          metadata:
            labels:
              trainhook.io/managed: "true"
            annotations:
              trainhook.io/main-container: train
        podReplacementPolicy: Failed
