apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: other:/data
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"containers":[{"volumeMounts":[{"mountPath":"/data","name":"scratch"}]}],"volumes":[{"emptyDir":{},"name":"scratch"}]}],"kind":"ClusterTrainingPolicy","name":"scratch","onViolation":"Warn"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          volumes:
          - name: scratch
            emptyDir: {}
          - name: pvc-other
            persistentVolumeClaim:
              claimName: other
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: pvc-other
              mountPath: /data
        metadata:
          labels:
            trainhook.io/managed: "true"
