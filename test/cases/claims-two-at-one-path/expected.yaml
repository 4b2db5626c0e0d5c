apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: small}
        mountPath: /work
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      - metadata: {name: large}
        targetJobs: [Master]
        mountPath: /work
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"small"},"mountPath":"/work","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}},{"metadata":{"name":"large"},"mountPath":"/work","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Ti"}}},"targetJobs":["Master"]}]}'
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: large
              mountPath: /work
          volumes:
          - name: small
            persistentVolumeClaim:
              claimName: small.unresolved.trainhook.io
          - name: large
            persistentVolumeClaim:
              claimName: large.unresolved.trainhook.io
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: small
              mountPath: /work
          volumes:
          - name: small
            persistentVolumeClaim:
              claimName: small.unresolved.trainhook.io
        metadata:
          labels:
            trainhook.io/managed: "true"
