apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: scratch, emptyDir: {}}]
        containers: [{volumeMounts: [{name: scratch, mountPath: /data}]}]
    trainhook.io/volume-claim-templates: |
      - metadata: {name: cache}
        targetJobs: [Worker]
        mountPath: /data
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"cache"},"mountPath":"/data","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}},"targetJobs":["Worker"]}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: cache
              mountPath: /data
          volumes:
          - name: scratch
            emptyDir: {}
          - name: cache
            persistentVolumeClaim:
              claimName: cache.unresolved.trainhook.io
        metadata:
          labels:
            trainhook.io/managed: "true"
