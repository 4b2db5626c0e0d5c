# The beta annotation beats storageClassName, and a claim with no class needs "" in the list.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata:
          name: data
          annotations: {volume.beta.kubernetes.io/storage-class: premium}
        mountPath: /data
        spec:
          storageClassName: fast
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - name: own
            ephemeral:
              volumeClaimTemplate:
                spec:
                  accessModes: [ReadWriteOnce]
                  resources: {requests: {storage: 1Gi}}
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
