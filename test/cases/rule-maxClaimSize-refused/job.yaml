# A JobSet's own claim templates are judged like those of the annotation.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: data}
        mountPath: /data
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 2049Gi}}
spec:
  volumeClaimPolicies:
  - templates:
    - metadata: {name: shared}
      spec:
        accessModes: [ReadWriteMany]
        resources: {requests: {storage: 3Ti}}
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
              volumeMounts: [{name: shared, mountPath: /shared}]
