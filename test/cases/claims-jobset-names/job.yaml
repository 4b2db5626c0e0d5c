# In a JobSet the index is the Job's and the Pod's.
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
spec:
  replicatedJobs:
  - name: driver
    template:
      spec:
        template:
          spec:
            containers:
            - {name: train, image: "train:1"}
  - name: workers
    replicas: 2
    template:
      spec:
        completions: 2
        parallelism: 2
        template:
          spec:
            containers:
            - {name: train, image: "train:1"}
