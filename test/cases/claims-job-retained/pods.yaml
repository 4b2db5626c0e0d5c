kind: PyTorchJob
name: bert
pods:
- name: bert-worker-0
  role: Worker
  index: "0"
  claims:
    data: data-bert
- name: bert-worker-1
  role: Worker
  index: "1"
  claims:
    data: data-bert
claims:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data-bert
    namespace: default
    labels:
      trainhook.io/managed: "true"
      trainhook.io/job-kind: PyTorchJob
      trainhook.io/job-name: bert
      trainhook.io/template: data
  spec:
    accessModes:
    - ReadWriteMany
    resources:
      requests:
        storage: 1Gi
    storageClassName: bulk
