apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  volumeClaimPolicies:
  - templates:
    - metadata:
        name: shared
      spec:
        accessModes:
        - ReadWriteMany
        resources:
          requests:
            storage: 1Gi
  replicatedJobs:
  - name: node
    replicas: 2
    template:
      spec:
        completions: 4
        parallelism: 4
        template:
          spec:
            containers:
            - name: trainer
              image: registry.example.com/train:1.0
              volumeMounts:
              - name: shared
                mountPath: /shared
          metadata:
            labels:
              trainhook.io/managed: "true"
            annotations:
              trainhook.io/main-container: trainer
