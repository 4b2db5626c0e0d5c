# One slow volume that all Pods share, and a fast disk for each Worker. Both go with the job.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: corpus}
        scope: Job
        mountPath: /corpus
        spec:
          storageClassName: bulk
          accessModes: [ReadWriteMany]
          resources: {requests: {storage: 1Ti}}
      - metadata: {name: cache}
        targetJobs: [Worker]
        mountPath: /cache
        spec:
          storageClassName: fast
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 100Gi}}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template: &template
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/bert:1.0
    Worker:
      replicas: 2
      template: *template
