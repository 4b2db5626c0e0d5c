apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"volumes":[{"emptyDir":{},"name":"data"}]}],"kind":"ClusterTrainingPolicy","name":"storage","volumeClaimTemplates":[{"metadata":{"name":"data"},"mountPath":"/work","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}},"targetJobs":["Worker"]},{"metadata":{"name":"checkpoints"},"mountPath":"/work","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}],"claims":[{"metadata":{"name":"checkpoints"},"mountPath":"/work","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: checkpoints
              mountPath: /work
          volumes:
          - name: checkpoints
            persistentVolumeClaim:
              claimName: checkpoints.unresolved.trainhook.io
          - name: data
            emptyDir: {}
        metadata:
          labels:
            trainhook.io/managed: "true"
